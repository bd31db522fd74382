import { readFileSync } from "node:fs";
import { join } from "node:path";
import { refOf } from "@parms/corpus";
import { foldLatin } from "@parms/nlp";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Resources } from "../data/resources.ts";
import { searchFeature } from "./index.ts";
import { LONGEST_QUERY } from "./limits.ts";

const resources = new Resources();
const { search, suggest } = searchFeature(resources);
const all = (query: string, options = {}) => search(query, { top: 6236, order: "mushaf", ...options });
const refs = (query: string, options = {}) => all(query, options).hits.map(({ ref }) => ref);
const marked = (query: string, options = {}) => {
  const [{ translation, highlights }] = search(query, options).hits;
  return highlights.translation.map(({ start, end }) => translation?.text.slice(start, end));
};

describe("the syntax", () => {
  const verses = resources.readVerses("en.sahih").map((text) => {
    return ` ${(text.match(/[\p{L}\p{N}]+(?:['’]\p{L}+)*/gu) ?? []).map(foldLatin).join(" ")} `;
  });
  const word = fc.constantFrom("the", "lord", "mercy", "moses", "day", "not", "of", "fire", "people");
  const has = (pattern: string) => {
    const words = new RegExp(` ${pattern} `);
    return (verse: number) => words.test(verses[verse]);
  };
  const { query } = fc.letrec((tie) => ({
    query: fc.oneof(
      { maxDepth: 3 },
      word.map((each) => ({ text: `"${each}"`, test: has(each) })),
      fc.tuple(word, word).map((pair) => ({ text: `"${pair.join(" ")}"`, test: has(pair.join(" ")) })),
      word.map((each) => ({ text: `?${each.slice(1, 3)}*`, test: has(`\\S${each.slice(1, 3)}\\S*`) })),
      fc
        .integer({ min: 1, max: 30 })
        .map((sura) => ({ text: `sura:${sura}`, test: (v) => refOf(v).startsWith(`${sura}:`) })),
      tie("query").map((a) => ({ text: `NOT (${a.text})`, test: (v) => !a.test(v) })),
      fc
        .tuple(tie("query"), tie("query"))
        .map(([a, b]) => ({ text: `(${a.text}) (${b.text})`, test: (v) => a.test(v) && b.test(v) })),
      fc
        .tuple(tie("query"), tie("query"))
        .map(([a, b]) => ({ text: `(${a.text}) OR (${b.text})`, test: (v) => a.test(v) || b.test(v) })),
    ),
  }));

  it("finds what reading every verse finds, and its counts add up", () => {
    fc.assert(
      fc.property(query, ({ text, test }) => {
        const { hits, total, occurrences } = all(text);
        expect(hits.map(({ ref }) => ref).join()).toBe([...verses.keys()].filter(test).map(refOf).join());
        expect([total, occurrences]).toEqual([hits.length, hits.reduce((sum, hit) => sum + hit.occurrences, 0)]);
      }),
      { seed: 5, numRuns: 80 },
    );
  });

  it("answers any text without failing", () => {
    const piece = fc.oneof(
      fc.constantFrom(
        "sura:",
        "juz:",
        "sound:",
        "edition:",
        "page:",
        "OR",
        "NOT",
        "(",
        ")",
        '"',
        "*",
        "?",
        "~",
        "-",
        " ",
        "2:",
        "9",
        "و",
        "َ",
        "ال",
        "lord",
      ),
      fc.string({ maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
        expect(search(pieces.join("")).hits.length).toBeLessThanOrEqual(20);
        expect(suggest(pieces.join("")).length).toBeLessThanOrEqual(8);
      }),
      { seed: 5, numRuns: 500 },
    );
  });

  it("filters by sura, juz, page and place of revelation", () => {
    expect(refs("Abraham sura:87")).toEqual(["87:19"]);
    expect(refs("Abraham sura:Al Ala")).toEqual(["87:19"]);
    expect(refs("Abraham juz:٣٠")).toEqual(["87:19"]);
    expect(all("sura:112-114,1").total).toBe(22);
    expect(all("page:1").total).toBe(7);
    expect(all("Moses meccan").total + all("Moses revelation:medinan").total).toBe(all('"Moses"').total);
  });

  it.each([
    ["Noah sura:200", /no sura "200"/],
    ["Noah edition:xx", /No edition/],
    ["2:999", /no verse 2:999/],
    ["*", /nothing to look for/],
    ["a* ".repeat(17), /limit is 16/],
  ])("explains a query that cannot be run (%#)", (text, note) => {
    expect(search(text)).toMatchObject({ total: 0, notes: [expect.stringMatching(note)] });
  });

  it("refuses bad options and an endless query", () => {
    expect(() => search("a", { offset: -1 })).toThrow(/offset/);
    expect(() => search("a", { order: "size" })).toThrow(/order/);
    expect(() => search("a".repeat(LONGEST_QUERY + 1))).toThrow(/limit/);
  });
});

describe("the order", () => {
  it("puts a word before its inflections, which operators and filters leave out", () => {
    const kinds = all("mercy", { order: "relevance" }).hits.map(({ match }) => match);
    expect(kinds.lastIndexOf("exact") + 1).toBe(kinds.indexOf("stem"));
    expect(Object.keys(all("mercy juz:1").counts)).toEqual(["exact"]);
  });

  it("puts a remembered fragment first", () => {
    expect(search("with hardship will be ease").hits[0].ref).toMatch(/^94:[56]$/);
  });

  it.each(["relevance", "mushaf"])("pages by %s without gaps", (order) => {
    const pages = Array.from({ length: 9 }, (_, page) => refs("patient", { order, top: 15, offset: 15 * page }));
    expect(pages.flat()).toEqual(refs("patient", { order }));
  });

  it("leads with a sura's first verse for its name, and keeps the order of references", () => {
    expect(search("مريم").hits.slice(0, 2)).toMatchObject([{ ref: "19:1", match: "reference" }, { match: "exact" }]);
    expect(refs("3:1, 2:5", { order: "relevance" })).toEqual(["3:1", "2:5"]);
    expect(refs("Nuh sura:2")).not.toContain("71:1");
  });
});

describe("when nothing matches", () => {
  it("suggests a spelling, or a word less", () => {
    expect(search("mercey")).toMatchObject({ total: 0, suggestions: ["mercy"] });
    expect(search("Pharoah sura:10").suggestions).toEqual(["Pharaoh sura:10"]);
    expect(search("لا تأخذه نعاس ولا نوم").suggestions).toContain("لا تأخذه ولا نوم");
    expect(marked("mercey~")).toEqual(["mercy"]);
  });

  it("tries the sound, but not for nonsense", () => {
    expect(search("kun fayakoon").hits[0]).toMatchObject({ ref: "2:117", match: "sound" });
    for (const loanword of ["Musa", "inshallah"]) expect(search(loanword).hits[0].match).toBe("sound");
    for (const nonsense of ["zzzz", "qwerty", "asdfgh", "computer", "xyzzy"]) expect(search(nonsense).total).toBe(0);
  });

  it("tries other languages, and names the edition", () => {
    expect(search("Barmherzigkeit").hits[0].translation?.language).toBe("de");
    expect(search("Moses", { edition: "ru.kuliev" }).hits[0].translation?.edition).toBe("en.sahih");
    expect(search("Gehenna")).toMatchObject({ total: 0, notes: [expect.stringMatching(/edition:en/)] });
  });
});

describe("editions", () => {
  it.each([
    ["fr.hamidullah", "homme"],
    ["ru.kuliev", "милость"],
    ["ur.jalandhry", "نماز"],
    ["zh.jian", "真主"],
    ["th.thai", "สวรรค์"],
    ["hi.farooq", "अल्लाह"],
  ])("finds and marks a word in %s", (edition, word) => {
    expect(marked(`${word} edition:${edition}`)[0]?.toLowerCase()).toBe(word);
  });

  it("shows each hit in an edition that has the word", () => {
    const { hits } = search("Gehenna OR Hellfire edition:en.sahih,en.arberry", { top: 200 });
    expect(new Set(hits.map(({ translation }) => translation?.edition))).toEqual(new Set(["en.sahih", "en.arberry"]));
    for (const { translation, highlights } of hits)
      expect(translation?.text.slice(highlights.translation[0].start)).toMatch(/^(Gehenna|Hellfire)/i);
  });
});

it("completes words and the names of suras", () => {
  expect(suggest("the merc")[0]).toMatchObject({ text: "the Merciful", kind: "word", verses: all('"merciful"').total });
  expect(suggest("baqa")).toMatchObject([{ kind: "sura", verses: 286 }]);
  expect(suggest("Noah sura:الكه")[0].text).toBe("Noah sura:الكهف");
  expect(suggest("الرح").map(({ label }) => label)).toContain("الرحيم");
  expect(suggest("")).toEqual([]);
});

describe.skipIf(!process.env.PARMS_SAMPLES || !process.env.PARMS_MIRROR)("the samples", () => {
  const withPacks = searchFeature(new Resources({ home: process.env.PARMS_TEST_PACKS_HOME }));
  const lines = (file: string) =>
    readFileSync(join(process.env.PARMS_SAMPLES as string, file), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  it("passes the searches that failed in other apps", () => {
    for (const { query, check, expect: wanted, reject = [] } of lines("search-cases.jsonl")) {
      if (check === "answers") continue;
      const found = withPacks.search(query, { top: 6236 }).hits.map(({ ref }) => ref);
      const judged =
        check === "leading"
          ? found.slice(0, wanted.length)
          : check === "exactly"
            ? found
            : found.filter((ref) => wanted.includes(ref));
      expect(judged.toSorted(), query).toEqual(wanted.toSorted());
      expect(found.filter((ref) => reject.includes(ref))).toEqual([]);
    }
  });

  it("finds sounds with a mean average precision of 0.88", () => {
    const precisions = lines("questions/sounds.jsonl").map(({ text, gold }) => {
      const ranks = search(`sound:"${text}"`, { top: 100 }).hits.flatMap(({ ref }, at) =>
        gold.includes(ref) ? at + 1 : [],
      );
      return ranks.reduce((sum, rank, before) => sum + (before + 1) / rank, 0) / gold.length;
    });
    expect(precisions.reduce((sum, each) => sum + each) / precisions.length).toBeGreaterThan(0.88);
  });
});
