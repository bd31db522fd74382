import { existsSync } from "node:fs";
import { extname } from "node:path";
import { ParmsError, quoted, writeAtomically } from "@parms/common";
import { parseRange } from "@parms/engine";
import {
  appendQuestion,
  checkQuestions,
  formatQuestions,
  type Question,
  readQuestions,
  splitGold,
  trecId,
} from "@parms/eval";
import type { Command } from "commander";
import { inert, note, print, printJson } from "../terminal/output.ts";

type AddFlags = Pick<Question, "topic" | "type" | "source" | "lang"> & {
  id?: string;
  answer?: string[];
  anyIds?: boolean;
  force?: boolean;
};

const ANY_IDS = ["--any-ids", "the answers are ids in another collection, not verses of the Quran"] as const;
const WHOLE_SET = { includeDisabled: true, onNote: note };

/** One more than the highest numbered id, in its style: 07 is followed by 08, and q9 by q10. */
function nextId(questions: readonly Question[]): string {
  const numbered = questions.flatMap(({ id }) =>
    [/^(\D*)(\d{1,15})$/.exec(id) ?? []].filter((match) => match.length > 0),
  );
  const [, prefix, digits] = numbered.reduce<readonly string[]>(
    (a, b) => (Number(b[2]) > Number(a[2]) ? b : a),
    ["", "", "0"],
  );
  return prefix + String(Number(digits) + 1).padStart(digits.length, "0");
}

async function add(
  path: string,
  text: string,
  { id, answer = [], anyIds, force, ...details }: AddFlags,
): Promise<void> {
  if (!text.trim()) throw new ParmsError("invalid-input", "The question is empty.");
  const existing = existsSync(path) ? await readQuestions(path, WHOLE_SET) : [];
  const question = {
    id: id?.trim() || nextId(existing),
    text: text.trim(),
    gold: [...new Set(answer.flatMap(splitGold))],
    ...details,
  };
  if (existing.some((other) => trecId(other.id) === trecId(question.id))) {
    throw new ParmsError("invalid-input", `${path} already has a question ${quoted(question.id)}.`);
  }
  const problems = checkQuestions([...existing, question], anyIds ? undefined : parseRange).filter(
    (each) => each.question === question,
  );
  for (const { severity, repeats, message } of problems) {
    if (severity === "error") throw new ParmsError("invalid-input", message);
    if (repeats && !force) throw new ParmsError("invalid-input", `${message}; --force adds it all the same`);
    note(`warning: ${message}`);
  }
  const backup = await appendQuestion(path, existing, question);
  if (backup) note(`The file was written anew; the old one is kept as ${backup}.`);
  print(inert(`Added question ${question.id} to ${path}.`));
}

async function check(path: string, flags: { anyIds?: boolean; strict?: boolean; json?: boolean }): Promise<void> {
  const problems: { severity: string; message: string }[] = [];
  const onProblem = ({ message }: Error): void => void problems.push({ severity: "error", message });
  const questions = await readQuestions(path, { ...WHOLE_SET, onProblem });
  if (questions.length === 0) onProblem(new Error(`${path}: no questions`));
  for (const { severity, question, message } of checkQuestions(questions, flags.anyIds ? undefined : parseRange)) {
    problems.push({ severity, message: `${path}:${question.line}: ${message}` });
  }
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const counts = {
    questions: questions.length,
    disabled: questions.filter(({ enabled }) => enabled === false).length,
    answers: questions.reduce((sum, { gold }) => sum + gold.length, 0),
    errors,
    warnings: problems.length - errors,
  };
  const summary = Object.entries(counts).map(([name, count]) => `${name}: ${count}`);
  if (flags.json) printJson({ ...counts, problems });
  else
    print(
      inert([...problems.map(({ severity, message }) => `${severity}: ${message}`), summary.join(", ")].join("\n")),
    );
  if (errors > 0 || (flags.strict && problems.length > 0)) process.exitCode = 1;
}

async function convert(from: string, to: string, { force }: { force?: boolean }): Promise<void> {
  if (existsSync(to) && !force) throw new ParmsError("invalid-input", `${to} exists; --force replaces it.`);
  const questions = await readQuestions(from, WHOLE_SET);
  if (questions.length === 0) throw new ParmsError("invalid-input", `${from}: no questions`);
  const format = extname(to).slice(1).toLowerCase();
  writeAtomically(to, await formatQuestions(questions, format));
  const extra = new Set(questions.flatMap((question) => Object.keys(question.extra ?? {})));
  if (format === "xml" && extra.size > 0) note(`The thesis's XML has no place for: ${[...extra].join(", ")}.`);
  print(inert(`Wrote ${questions.length} questions to ${to}.`));
}

export function register(program: Command): void {
  const questions = program.command("questions").description("write, check and convert question sets");
  questions
    .command("add")
    .description("add a question to a set, which is made if it does not exist")
    .argument("<file>")
    .argument("<text>", "the question")
    .option("-a, --answer <refs...>", "the verses that answer it")
    .option("--id <id>", "its id (default: the next number)")
    .option("--topic <topic>", "such as Rituals:Prayer")
    .option("--type <type>", "such as FAQ")
    .option("--source <source>", "where it was asked")
    .option("--lang <code>", "its language")
    .option(...ANY_IDS)
    .option("--force", "add it even if the set has the same question")
    .action(add);
  questions
    .command("check")
    .description("find bad references, duplicates and missing fields")
    .argument("<file>")
    .option(...ANY_IDS)
    .option("--strict", "fail on warnings too")
    .option("--json", "print JSON")
    .action(check);
  questions
    .command("convert")
    .description("write a set in another format")
    .argument("<from>")
    .argument("<to>", "a file ending in .jsonl, .json, .xml, .csv, .tsv, .xlsx or .qrels")
    .option("--force", "replace the file if it exists")
    .action(convert);
}
