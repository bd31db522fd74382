import { constants, copyFileSync, existsSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { extname } from "node:path";
import { temporaryPath, writeAtomically } from "@parms/common";
import type { Question } from "./question.ts";
import { readQuestions } from "./reader.ts";
import { formatQuestions } from "./writer.ts";

/** The file's own text with the question put in, where the format allows that. */
function spliced(old: string, added: string, format: string): string | undefined {
  if (format === "jsonl") return old + (old === "" || old.endsWith("\n") ? "" : "\n") + added;
  const end = old.search(/[ \t]{0,40}<\/Questions>/);
  if (format !== "xml" || end < 0) return undefined;
  return (
    old.slice(0, end) + added.slice(added.indexOf("    <Question "), added.indexOf("  </Questions>")) + old.slice(end)
  );
}

async function holds(content: string, count: number, path: string): Promise<boolean> {
  const trial = temporaryPath(path) + extname(path);
  writeAtomically(trial, content);
  const questions = await readQuestions(trial, { includeDisabled: true }).catch(() => []);
  rmSync(trial);
  return questions.length === count;
}

/**
 * Adds a question to the file that holds `existing`. Where writing it again could lose something, such as a title or
 * another sheet, the old file is first copied, and the copy's path is returned.
 */
export async function appendQuestion(
  path: string,
  existing: readonly Question[],
  question: Question,
): Promise<string | undefined> {
  const format = extname(path).slice(1).toLowerCase();
  const rewritten = await formatQuestions([...existing, question], format);
  if (!existsSync(path)) return void writeAtomically(path, rewritten);
  const [target, old] = [realpathSync(path), readFileSync(path, "utf8")];
  const joined = spliced(old, String(await formatQuestions([question], format)), format);
  if (joined && (await holds(joined, existing.length + 1, path))) return void writeAtomically(target, joined);
  let backup: string | undefined;
  if (old !== (await formatQuestions(existing, format))) {
    for (let number = 1; !backup || existsSync(backup); number++) backup = `${path}.${number}.bak`;
    copyFileSync(path, backup, constants.COPYFILE_EXCL);
  }
  writeAtomically(target, rewritten);
  return backup;
}
