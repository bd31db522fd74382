import { messageOf } from "@parms/common";
import { escapeMarkup } from "../charts/markup.ts";
import { badLine, isRecord, readWhole } from "../files.ts";
import { DETAILS, type Draft, type Question, splitGold } from "./question.ts";

type Element = Record<string | symbol, unknown>;

/** Every element of that lower-case name, at any depth. */
function elements(node: unknown, name: string): unknown[] {
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([key, child]) => (key === name ? [child].flat() : elements(child, name)));
}

function textOf(node: unknown): string {
  return String((isRecord(node) ? node["#text"] : node) ?? "").trim();
}

export async function readXmlDrafts(path: string): Promise<Draft[]> {
  const [xml, { XMLParser, XMLValidator }] = await Promise.all([readWhole(path, 64), import("fast-xml-parser")]);
  const body = xml.replace(/<\?xml[^>\n]*\?>/, "");
  const verdict = XMLValidator.validate(body);
  if (verdict !== true) throw badLine(path, verdict.err.line, `not valid XML (${verdict.err.msg})`);
  const lowerCase = (name: string): string => name.toLowerCase();
  const parser = new XMLParser({
    parseTagValue: false,
    trimValues: false,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    removeNSPrefix: true,
    htmlEntities: true,
    captureMetaData: true,
    transformTagName: lowerCase,
    transformAttributeName: lowerCase,
  });
  let nodes: unknown[];
  try {
    nodes = elements(parser.parse(body), "question");
  } catch (error) {
    throw badLine(path, undefined, `not readable as XML (${messageOf(error)})`);
  }
  let [line, counted] = [1, 0];
  return nodes.map((node) => {
    const place = (node as Element)[XMLParser.getMetaDataSymbol() as symbol] as { startIndex: number } | undefined;
    for (; counted < (place?.startIndex ?? 0); counted++) if (body[counted] === "\n") line++;
    const field = (name: string): string => textOf(elements(node, name)[0]);
    const gold = elements(node, "answer").flatMap((answer) => splitGold(textOf(answer)));
    const draft: Draft = {
      id: field("id"),
      text: field("text") || textOf(node),
      gold,
      enabled: field("enabled"),
      line,
    };
    for (const detail of DETAILS) {
      const value = field(detail === "type" ? "questiontype" : detail.toLowerCase());
      if (value) draft[detail] = value;
    }
    return draft;
  });
}

function tag(indent: number, name: string, text: string | undefined, attributes = ""): string[] {
  return text ? [`${" ".repeat(indent)}<${name}${attributes}>${escapeMarkup(text)}</${name}>`] : [];
}

/** The thesis's schema, with its references padded to three digits. */
export function formatXml(questions: readonly Question[]): string {
  const padded = (id: string): string => (/^\d+:\d+$/.test(id) ? id.replace(/\d+/g, (n) => n.padStart(3, "0")) : id);
  const lines = questions.flatMap(({ id, enabled, lang, gold, ...question }) => [
    `    <Question id="${escapeMarkup(id)}" enabled="${enabled !== false}"${lang ? ` lang="${escapeMarkup(lang)}"` : ""}>`,
    ...tag(6, "Text", question.text),
    "      <Answers>",
    ...gold.flatMap((answer, before) => tag(8, "Answer", padded(answer), ` rank="${before + 1}"`)),
    "      </Answers>",
    ...tag(6, "Topic", question.topic),
    "      <SourceContext>",
    ...tag(8, "Source", question.source),
    ...tag(8, "DateTaken", question.dateTaken),
    ...tag(8, "QuestionDate", question.questionDate),
    ...tag(8, "QuestionType", question.type),
    "      </SourceContext>",
    "    </Question>",
  ]);
  const head = ['<?xml version="1.0" encoding="utf-8"?>', "<QuestionSet>", "  <Questions>"];
  return [...head, ...lines, "  </Questions>", "</QuestionSet>", ""].join("\n");
}
