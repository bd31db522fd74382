import { lazy } from "@parms/common";
import { parseRange, refOf, VERSE_COUNT } from "@parms/corpus";
import { DataStore, tierOf } from "@parms/datasets";
import { describe, expect, test } from "vitest";
import { audit, openReference } from "./audit.ts";
import { correctedVerses, publishedVerses, shownEditions } from "./shelf.ts";

const store = new DataStore(process.env.PARMS_TEST_PACKS_HOME);
const reference = lazy(() => openReference(store));
const at = (ref: string) => parseRange(ref)[0];

/** Findings that were read and are no misplacement: a terse verse, a passage over two, notes on the verses before. */
const IN_PLACE: Record<string, string[]> = {
  "en.ahmedali": ["70:30 is cut short"],
  "hi.farooq": ["73:3 is cut short"],
  "ko.korean": ["70:22-70:26 belongs at -1"],
  "ru.kuliev-alsaadi": ["2:250 belongs at -1", "7:112 belongs at -3", "12:52 belongs at -1"],
  "ru.muntahab": ["56:89 repeats 56:88"],
  "sq.nahi": ["2:46 repeats 2:45"],
  "ur.jawadi": ["38:40 repeats 38:39", "44:28 repeats 44:27"],
  "ur.maududi": ["40:23 is cut short"],
  "ur.najafi": ["31:4 repeats 2:3"],
};

test("Sarwar's shifts are found in the published text", () => {
  expect(audit(publishedVerses(store, "en.sarwar"), reference())).toEqual(
    expect.arrayContaining(["26:50-26:74 belongs at -1", "56:30-56:38 belongs at -1"]),
  );
});

test.each(["tr.bulac", "zh.majian", "ur.junagarhi"])("faults planted in %s are found", (id) => {
  const verses = correctedVerses(store, id);
  verses.copyWithin(at("12:20"), at("12:21"), at("12:26"));
  [verses[at("2:183")], verses[at("2:184")]] = [verses[at("2:184")], verses[at("2:183")]];
  verses[at("5:6")] = verses[at("2:255")];
  expect(audit(verses, reference())).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^12:20-12:2\d belongs at \+1$/),
      expect.stringMatching(/^2:18[34] belongs at/),
      "5:6 repeats 2:255",
    ]),
  );
});

for (const tier of ["base", "packs"]) {
  describe.skipIf(tier === "packs" && !process.env.PARMS_MIRROR)(`after errata, in the ${tier} tier`, () => {
    test.each(shownEditions().filter((each) => tierOf(each) === tier))(
      "$id has every verse in its place",
      ({ id, kind, errata = [] }) => {
        const verses = correctedVerses(store, id);
        expect(verses).toHaveLength(VERSE_COUNT);
        expect(audit(verses, reference(), { isCommentary: kind === "commentary" })).toEqual(IN_PLACE[id] ?? []);
        const withheld = errata.flatMap((each) =>
          "parts" in each && !each.parts.length ? parseRange(each.verses) : [],
        );
        expect(verses.flatMap((text, verse) => (text ? [] : refOf(verse)))).toEqual(withheld.map(refOf));
      },
    );
  });
}

test("no verse has two errata, and no erratum cuts a word", () => {
  for (const { id, errata = [] } of shownEditions().filter((each) => each.errata && store.has(each.id))) {
    const corrected = errata.flatMap(({ verses }) => parseRange(verses));
    expect(new Set(corrected).size, id).toBe(corrected.length);
    const source = publishedVerses(store, id);
    for (const { verse, start, end } of errata.flatMap((each) => ("parts" in each ? each.parts : []))) {
      for (const cut of [start, end]) {
        if (cut) expect(source[at(verse)].slice(cut - 1, cut + 1), `${id} ${verse}`).not.toMatch(/^[\p{L}\p{M}]{2}$/u);
      }
    }
  }
});
