import type { VerseId } from "@parms/corpus";
import type { Topic } from "@parms/ontologies";
import { type Lists, packLists, stringAt } from "@parms/ranking";
import { topics } from "../data/ontologies.ts";
import { perEngine, type Resources } from "../data/resources.ts";
import { presentVerse } from "../data/verse.ts";
import { ALIASES, buildDirectory, type Directory, lookUp, searchDirectory } from "./directory.ts";
import { listAt } from "./lists.ts";
import { readPage } from "./request.ts";
import type { PageOptions, TopicResult, TopicSummary } from "./types.ts";

const TOPICS = "topics.qul";
const DEFAULT_VERSES = 20;

/** The lists are by row of the directory, and `verses` include those of subtopics. */
interface TopicTree {
  directory: Directory;
  parents: Lists;
  children: Lists;
  verses: Lists;
}

/** Each topic's subtopics. An index entry such as "Alcohol (see Intoxicants)" gains the topic that it points to. */
function linkTopics(all: readonly Topic[]): { below: Map<Topic, Topic[]>; above: Map<Topic, Topic[]> } {
  const byId = new Map(all.map((topic) => [topic.id, topic]));
  const byName = new Map(all.map((topic) => [topic.english.toLowerCase(), topic]));
  const above = new Map(all.map((topic) => [topic, topic.parents.flatMap((id) => byId.get(id) ?? [])]));
  const below = new Map(all.map((topic) => [topic, [] as Topic[]]));
  for (const [topic, parents] of above) {
    for (const parent of parents) below.get(parent)?.push(topic);
    const target = byName.get(/\(see (.+)\)/i.exec(topic.english)?.[1].toLowerCase() ?? "");
    if (target && topic.verses.length === 0) below.get(topic)?.push(target);
  }
  return { below, above };
}

function build(resources: Resources): TopicTree {
  const all = topics(resources);
  const { below, above } = linkTopics(all);
  const gather = (topic: Topic): VerseId[] => {
    const family = new Set([topic]);
    for (const member of family) for (const child of below.get(member) ?? []) family.add(child);
    return [...new Set([...family].flatMap(({ verses }) => verses))].sort((a, b) => a - b);
  };
  const rows = all.map((topic) => ({ topic, verses: gather(topic) })).sort((a, b) => b.verses.length - a.verses.length);
  const ordered = rows.map(({ topic }) => topic);
  const rowOf = new Map(ordered.map((topic, row) => [topic, row]));
  const pack = (links: Map<Topic, Topic[]>): Lists =>
    packLists(
      ordered.map((topic) =>
        [...new Set(links.get(topic))].map((other) => rowOf.get(other) as number).sort((a, b) => a - b),
      ),
    );
  return {
    directory: buildDirectory(resources, ordered),
    parents: pack(above),
    children: pack(below),
    verses: packLists(rows.map(({ verses }) => verses)),
  };
}

const topicTree = perEngine((resources): TopicTree => {
  resources.store.require([TOPICS], "Browsing topics");
  return resources.cache.get({ name: "study-topics", datasets: [TOPICS, ALIASES] }, () => build(resources));
});

function summarise({ directory, parents, children, verses }: TopicTree, rows: Iterable<number>): TopicSummary[] {
  return Array.from(rows, (row) => {
    const parent = listAt(parents, row).at(-1);
    return {
      id: directory.ids[row],
      english: stringAt(directory.english, row),
      arabic: stringAt(directory.arabic, row) || undefined,
      under: parent === undefined ? undefined : stringAt(directory.english, parent),
      verses: listAt(verses, row).length,
      subtopics: listAt(children, row).length,
    };
  });
}

export function listTopics(resources: Resources, queryOrParent: string | number = ""): TopicSummary[] {
  const tree = topicTree(resources);
  const { directory, parents, children } = tree;
  if (typeof queryOrParent === "number") {
    return summarise(tree, listAt(children, lookUp(directory, queryOrParent, "topic")[0]));
  }
  if (queryOrParent.trim() !== "") return summarise(tree, searchDirectory(directory, queryOrParent));
  const roots = [...directory.ids.keys()].filter((row) => parents.starts[row] === parents.starts[row + 1]);
  return summarise(tree, roots);
}

export function openTopic(resources: Resources, nameOrId: string | number, options: PageOptions = {}): TopicResult {
  const { offset, end, edition } = readPage(resources, options, DEFAULT_VERSES);
  const tree = topicTree(resources);
  const [row, ...others] = lookUp(tree.directory, nameOrId, "topic");
  const verses = listAt(tree.verses, row);
  return {
    topic: summarise(tree, [row])[0],
    parents: summarise(tree, listAt(tree.parents, row)),
    subtopics: summarise(tree, listAt(tree.children, row)),
    others: summarise(tree, others),
    total: verses.length,
    offset,
    verses: Array.from(verses.subarray(offset, end), (verse) => presentVerse(resources, verse, edition)),
  };
}
