import { readFileSync, statSync } from "node:fs";
import { ParmsError } from "@parms/common";
import { readFailure, readTable } from "@parms/tables";

/** A question with its candidate answers. */
export interface Thread {
  id: string;
  question: string;
  candidates: { id: string; text: string }[];
}

const MOST_BYTES = 128 * 2 ** 20;

/** SemEval's files are not well-formed XML, so they are cut at their known tags. */
async function readSemEval(path: string): Promise<Thread[]> {
  if (statSync(path).size > MOST_BYTES)
    throw new ParmsError("too-large", `${path}: larger than the limit of ${MOST_BYTES / 2 ** 20} MB`);
  const xml = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  const idIn = (element: string): string | undefined => /^[^>]*?\b[QC]ID\s*=\s*"([^"]*)"/.exec(element)?.[1];
  const textOf = (markup: string): string => markup.replace(/<\/?[A-Za-z][^<>]*>/g, " ").trim();
  return xml
    .split(/<Question\b/)
    .slice(1)
    .map((element, before) => {
      const [asked, ...answers] = element.split(/<(?:Answer|Comment)\b/);
      const candidates = answers.map((answer, at) => ({
        id: idIn(answer) ?? String(at + 1),
        text: textOf(answer.slice(answer.indexOf(">") + 1)),
      }));
      const question = textOf(
        asked.slice(Math.max(0, asked.search(/<Q(?:Subject|Body)>/))).replace(/<\/QSubject>\s*/, "\n"),
      );
      return { id: idIn(asked) ?? String(before + 1), question, candidates };
    });
}

async function readPairs(path: string): Promise<Thread[]> {
  const columns = {
    id: ["qid", "question id"],
    question: ["q", "query"],
    answerId: ["cid", "candidate id"],
    answer: ["a", "candidate"],
  };
  const threads = new Map<string, Thread>();
  for await (const { line, values } of readTable(path, {
    columns,
    required: ["question", "answer"],
    maxBytes: MOST_BYTES,
  })) {
    const { id, question, answerId, answer } = values;
    const thread = threads.get(id || question) ?? { id: id || String(threads.size + 1), question, candidates: [] };
    if (!thread.question) throw new ParmsError("invalid-input", `${path}:${line}: the question is empty`);
    thread.candidates.push({ id: answerId || String(thread.candidates.length + 1), text: answer });
    threads.set(id || question, thread);
  }
  return [...threads.values()];
}

/** Reads a table with a row for each question and candidate, or the XML of SemEval-2015 Task 3. Labels are not read. */
export async function readThreads(path: string): Promise<Thread[]> {
  const threads = await (/\.xml$/i.test(path) ? readSemEval(path) : readPairs(path)).catch((error) => {
    throw readFailure(path, error);
  });
  if (threads.length === 0) throw new ParmsError("invalid-input", `${path}: no questions with candidate answers`);
  return threads;
}
