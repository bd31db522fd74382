import type { TopicResult, TopicSummary } from "@parms/engine";
import type { Command } from "commander";
import { openEngine } from "../../engine.ts";
import { inert, styled, table } from "../../terminal/output.ts";
import { formatVerse } from "../../terminal/verse.ts";
import { alsoFitting, type Listing, output, type PageFlags, pageFooter, pageOf, withPaging } from "./paging.ts";

const USUAL = 20;
const CREDIT = "Topics from QuranApp (AlfaazPlus).";

const fullName = ({ under, english }: TopicSummary): string => (under ? `${under} > ${english}` : english);

function formatTable(topics: readonly TopicSummary[], heading: string, nameOf: typeof fullName): string {
  const rows = topics.map((topic) => [topic.id, topic.verses, topic.subtopics, nameOf(topic)].map(String));
  return table([["id", "verses", "subtopics", heading], ...rows]);
}

function formatTopic({ topic, parents, subtopics, others, verses, offset, total }: TopicResult): string {
  const under = parents.map(({ english, id }) => `, under ${english} (${id})`).join("");
  const names = `${styled("bold", inert(topic.english))}  ${topic.arabic ? `${inert(topic.arabic)}  ` : ""}`;
  const footer = [
    pageFooter(offset, verses.length, total, "verse"),
    ...alsoFitting(others.map((other) => `${fullName(other)} (${other.id})`)),
    styled("dim", CREDIT),
  ];
  return [
    names + styled("dim", inert(`topic ${topic.id}${under}`)),
    ...(subtopics.length > 0 && offset === 0 ? [formatTable(subtopics, "subtopic", ({ english }) => english)] : []),
    ...verses.map((verse) => formatVerse(verse)),
    footer.join("\n"),
  ].join("\n\n");
}

function formatList({ items, offset, total }: Listing<TopicSummary>): string {
  return `${formatTable(items, "topic", fullName)}\n${pageFooter(offset, items.length, total, "topic")}`;
}

function topic(words: string[], flags: PageFlags & { list?: boolean }): void {
  const [engine, name] = [openEngine(), words.join(" ")];
  if (name && !flags.list) output(flags, engine.topic(name, flags), formatTopic);
  else output(flags, pageOf(engine.topics(/^\d+$/.test(name) ? Number(name) : name), flags, USUAL), formatList);
}

export function registerTopic(program: Command): void {
  withPaging(program.command("topic"), "verses", USUAL)
    .description("show a topic's verses and subtopics, or list the topics")
    .argument("[name...]", "a name in English or Arabic, or an id")
    .option("--list", "list the topics that the name fits, or the subtopics of an id")
    .action(topic);
}
