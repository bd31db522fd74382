import { ParmsError } from "@parms/common";
import { z } from "zod";
import { editions as editionList, MOST_RESULTS, name } from "../schemas/fields.ts";
import * as results from "../schemas/verse.ts";
import { operation } from "./operation.ts";

export const verses = operation({
  summary: "Verses by reference, with those around them, in several editions",
  input: z.object({
    ref: z.string().min(1).max(4000).meta({
      description: "A verse, a range, a list or a name: 2:255, 2:1-5, Al-Baqarah 255, Ayat al-Kursi.",
      example: "2:255",
    }),
    editions: editionList,
    edition: name.optional().describe("One edition, ahead of any in `editions`."),
    context: z.int().min(0).max(MOST_RESULTS).optional().describe("How many verses to add on each side, in the sura."),
  }),
  output: z.object({ verses: z.array(results.studyVerse) }),
  run({ ref, context, edition, editions }, { parms }) {
    const { length } = parms.verses(ref, { context, editions: [] });
    if (length > MOST_RESULTS)
      throw new ParmsError("too-large", `That is ${length} verses; the limit is ${MOST_RESULTS} at a time.`);
    return { verses: parms.verses(ref, { context, editions: edition ? [edition, ...(editions ?? [])] : editions }) };
  },
});

export const suras = operation({
  summary: "The 114 suras",
  input: z.object({}),
  output: z.object({ suras: z.array(results.sura) }),
  run: (_, { parms }) => ({ suras: parms.suras() }),
});

export const sura = operation({
  summary: "A whole sura",
  input: z.object({
    sura: z.union([name, z.int()]).meta({ description: "Its number or its name.", example: "112" }),
    editions: editionList,
  }),
  output: z.object({
    sura: results.sura,
    basmala: z.string().optional().describe("The line above the first verse. Suras 1 and 9 have none."),
    verses: z.array(results.studyVerse),
  }),
  run: ({ sura, editions }, { parms }) => parms.sura(sura, { editions }),
});

export const editions = operation({
  summary: "The translations and other editions",
  input: z.object({}),
  output: z.object({ editions: z.array(results.editionInfo) }),
  run: (_, { parms }) => ({ editions: parms.editions() }),
});
