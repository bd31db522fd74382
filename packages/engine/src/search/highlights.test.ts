import { refOf, VERSE_COUNT } from "@parms/corpus";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Resources } from "../data/resources.ts";
import { searchFeature } from "./index.ts";
import { toMushafSpans } from "./to-mushaf.ts";

const resources = new Resources();
const { search } = searchFeature(resources);
const [common, mushaf] = ["quran.simple", "quran.hafs"].map((id) => resources.readVerses(id));
const wordsOf = (verse: number) => [...common[verse].matchAll(/[ء-ي]+/g)];

/** The letters that both spellings agree on. It owes nothing to the code that aligns them. */
const skeleton = (text: string) =>
  text
    .replace(/[^بت-غف-ه]/g, "")
    .replaceAll("ص", "س")
    .replace(/[لن]/g, "");

function expectMarked(verse: number, typed: string, { start, end }: { start: number; end: number }) {
  const text = mushaf[verse];
  const isWhole = !/\S/.test(text[start - 1] ?? "") && !/[^\s۩]/.test(text[end] ?? "");
  if (!isWhole || !skeleton(text.slice(start, end)).includes(skeleton(typed)))
    expect.fail(`${refOf(verse)}: ${typed} is marked as ${text.slice(start, end)}`);
}

it("maps every word of every verse onto its word in the mushaf", () => {
  for (let verse = 0; verse < VERSE_COUNT; verse++) {
    const spans = wordsOf(verse).map(({ 0: word, index }) => ({ word, start: index, end: index + word.length }));
    for (const span of spans) expectMarked(verse, span.word, toMushafSpans(resources, verse, [span])[0]);
    const words = toMushafSpans(resources, verse, spans).map(({ start, end }) => mushaf[verse].slice(start, end));
    expect(words.join(" ")).toBe(mushaf[verse].replace(/[۞۩]/g, "").trim().replace(/\s+/g, " "));
  }
});

it("gives spans in order and apart for any spans", () => {
  const span = fc.tuple(fc.nat(80), fc.nat(30)).map(([start, length]) => ({ start, end: start + length }));
  fc.assert(
    fc.property(fc.nat(VERSE_COUNT - 1), fc.array(span), (verse, spans) => {
      const edges = toMushafSpans(resources, verse, spans).flatMap(({ start, end }) => [start, end]);
      expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
    }),
    { seed: 5 },
  );
});

it("highlights any stretch of every verse on the mushaf's text", () => {
  const stretches = fc.sample(fc.tuple(fc.nat(200), fc.integer({ min: 1, max: 4 })), { seed: 5, numRuns: VERSE_COUNT });
  stretches.forEach(([from, length], verse) => {
    const words = wordsOf(verse).map(([word]) => word);
    const typed = words
      .slice(from % words.length)
      .slice(0, length)
      .join(" ");
    const [hit] = search(`"${typed}" ${refOf(verse)}`).hits;
    expect(hit?.arabic, typed).toBe(mushaf[verse]);
    expect(hit.highlights.arabic.length).toBeGreaterThan(0);
    for (const span of hit.highlights.arabic) expectMarked(verse, typed.replace(/ة$/, ""), span);
  });
});

it("finds every verse from its text in the mushaf", () => {
  const lost = mushaf.filter((text, verse) => search(`${text} verse:${refOf(verse)}`).total !== 1);
  expect(lost).toEqual([]);
});
