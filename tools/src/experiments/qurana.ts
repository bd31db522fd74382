// Repeats table 3 and the similarity experiment (3.2) of Sharaf and Atwell's QurAna paper, and measures `related`.
// An argument caps the number of roots.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom } from "@parms/common";
import { refOf, VERSE_COUNT, type VerseId } from "@parms/corpus";
import { openParms, type VersePronoun } from "@parms/engine";
import { readQurSim } from "@parms/ontologies";
import { normalise } from "@parms/ranking";

type Pair = { source: VerseId; target: VerseId };

/** The frequencies in the paper's table 3, by rank. */
const TABLE_3 = [
  3061, 1145, 1141, 1110, 1073, 912, 727, 655, 651, 549, 542, 360, 288, 221, 216, 204, 202, 201, 196, 190,
];

const mostRoots = Number(process.argv[2] ?? Number.POSITIVE_INFINITY);
const parms = openParms();
const refs = Array.from({ length: VERSE_COUNT }, (_, verse) => refOf(verse));
const pairs = readQurSim(readFileSync(parms.data.paths("qursim")[0], "utf8"));
const roots = refs.map((ref) => parms.words(ref).flatMap(({ stems }) => stems.flatMap(({ root }) => root ?? [])));
const pronouns = refs.map((ref) => parms.pronouns(ref));

function printTable(header: string[], rows: (string | number)[][]): void {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`${lines.join("\n")}\n`);
}

function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The paper keeps the roots that occur more than twice, less the three commonest. */
const byFrequency = [...tally(roots.flat())].sort((a, b) => b[1] - a[1]);
const kept = byFrequency
  .slice(3)
  .flatMap(([root, count]) => (count > 2 ? root : []))
  .slice(0, mostRoots);
const dimensions = new Map(kept.map((root, dimension) => [root, dimension]));
const holders = tally(roots.flatMap((inVerse) => [...new Set(inVerse)]));
const idf = kept.map((root) => Math.log(VERSE_COUNT / (holders.get(root) as number)));

/** The unit tf-idf vector of the roots of some verses together. */
function vectorOf(verses: Iterable<VerseId>): Float32Array {
  const vector = new Float32Array(kept.length);
  for (const verse of verses) {
    for (const root of roots[verse]) {
      const dimension = dimensions.get(root);
      if (dimension !== undefined) vector[dimension] += idf[dimension];
    }
  }
  normalise(vector);
  return vector;
}

/** Each verse's vector, with the roots of every verse that shares one of its pronouns' keys. */
function vectorsSharing(keyOf: (pronoun: VersePronoun) => string | number | undefined): Float32Array[] {
  const keys = pronouns.map((inVerse) => new Set(inVerse.flatMap((pronoun) => keyOf(pronoun) ?? [])));
  const sharers = new Map<string | number, VerseId[]>();
  keys.forEach((inVerse, verse) => {
    for (const key of inVerse) sharers.set(key, [...(sharers.get(key) ?? []), verse]);
  });
  return keys.map((inVerse, verse) =>
    vectorOf(new Set([verse, ...[...inVerse].flatMap((key) => sharers.get(key) ?? [])])),
  );
}

function countAboveHalf(vectors: readonly Float32Array[], among: readonly Pair[]): number {
  const cosine = ({ source, target }: Pair): number =>
    vectors[source].reduce((sum, weight, at) => sum + weight * vectors[target][at], 0);
  return among.filter((pair) => cosine(pair) > 0.5).length;
}

function similarityExperiment(): void {
  const random = seededRandom(1);
  const anyVerse = (): VerseId => Math.floor(random() * VERSE_COUNT);
  const chance = pairs.map(() => ({ source: anyVerse(), target: anyVerse() }));
  const settings: [name: string, published: number | string, Parameters<typeof vectorsSharing>[0]][] = [
    ["The verse's own roots", 428, () => undefined],
    ["With the verses that share a concept", 869, ({ concept }) => concept?.id],
    [
      "The same, without the 20 commonest concepts",
      "",
      ({ concept }) => (concept && concept.pronouns < Math.min(...TABLE_3) ? concept.id : undefined),
    ],
    [
      "With the verses that share an antecedent",
      "",
      ({ antecedent: [first] }) => first && `${first.ref} ${first.start}`,
    ],
  ];
  console.log(`${kept.length} of ${byFrequency.length} roots are kept (the paper: 758 of 1,226).\n`);
  printTable(
    ["Vectors", "Paper", `Of ${pairs.length} QurSim pairs`, "Of as many random pairs"],
    settings.map(([name, published, keyOf]) => {
      const vectors = vectorsSharing(keyOf);
      return [name, published, countAboveHalf(vectors, pairs), countAboveHalf(vectors, chance)];
    }),
  );
}

/** In an empty data folder `related` has no QurSim. Its texts were chosen on every third verse, which are left out. */
function relatedAccuracy(): void {
  const home = mkdtempSync(join(tmpdir(), "parms-related-"));
  const base = openParms({ home });
  const linked = refs.map(() => new Set<string>());
  for (const { source, target } of pairs.filter(({ source, target, degree }) => degree > 0 && source !== target)) {
    linked[source].add(refs[target]);
    linked[target].add(refs[source]);
  }
  const scores = linked.flatMap((gold, verse) => {
    if (gold.size === 0 || verse % 3 === 0) return [];
    const hits = base.related(refs[verse]).related.map(({ ref }) => gold.has(ref));
    const rank = hits.indexOf(true) + 1;
    return [[rank && 1 / rank, Math.sign(rank), hits.filter(Boolean).length / gold.size]];
  });
  rmSync(home, { recursive: true });
  const means = [0, 1, 2].map((metric) =>
    (scores.reduce((sum, each) => sum + each[metric], 0) / scores.length).toFixed(3),
  );
  printTable(["Verses", "MRR@10", "Success@10", "Recall@10"], [[scores.length, ...means]]);
}

printTable(
  ["Concept", "Arabic", "Paper", "Ours"],
  parms
    .concepts()
    .slice(0, TABLE_3.length)
    .map(({ english, arabic, pronouns }, rank) => [english, arabic, TABLE_3[rank], pronouns]),
);
similarityExperiment();
relatedAccuracy();
