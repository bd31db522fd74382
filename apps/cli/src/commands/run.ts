import { ParmsError, type Ranked } from "@parms/engine";
import { formatRanking, type Question, readQuestions } from "@parms/eval";
import type { Command } from "commander";
import { openEngine } from "../engine.ts";
import { withRankingOptions } from "../options.ts";
import { note } from "../terminal/output.ts";
import { printBatch } from "./run/batch.ts";
import { collectionOf, isOwnEntry, type RankingFlags, withCollectionOptions } from "./run/collection.ts";
import { PASSAGES_OPTION, readPassageIds } from "./run/passages.ts";

type Flags = RankingFlags & { passages?: string; json?: boolean; tag?: string; excludeSelf?: boolean };

async function run(path: string, { passages: passagesPath, json, tag, excludeSelf, ...flags }: Flags): Promise<void> {
  if (flags.explain && passagesPath) throw new ParmsError("invalid-input", "--explain is for verses, not --passages.");
  const collection = collectionOf({ ...flags, passages: passagesPath });
  const skip = (message: string): void => {
    note(`skipped ${message}`);
    process.exitCode = 1;
  };
  const questions = await readQuestions(path, {
    ignoreLabels: true,
    onProblem: ({ message }) => skip(message),
    onNote: note,
  });
  if (questions.length === 0) throw new ParmsError("invalid-input", `${path}: no questions to run`);
  const passages = passagesPath === undefined ? undefined : await readPassageIds(passagesPath);
  const parms = openEngine();
  const top = flags.top ?? 10;

  let ownEntries = 0;

  async function fromQuran({ id, text, lang }: Question): Promise<{ answers: Ranked[] }> {
    const options = { ...flags, passages, lang: flags.lang ?? lang, top: excludeSelf ? top + 1 : flags.top };
    const result = await (flags.explain ? parms.ask(text, options) : parms.rank(text, options));
    return excludeSelf ? { ...result, answers: result.answers.filter(({ ref }) => ref !== id).slice(0, top) } : result;
  }

  function fromCollection(name: string, question: Question): Promise<{ answers: Ranked[] }> {
    const { id, text, lang } = question;
    const isOwn = excludeSelf === undefined && isOwnEntry(parms, name, question);
    ownEntries += Number(isOwn);
    const options = { ...flags, lang: flags.lang ?? lang, exclude: excludeSelf || isOwn ? id : undefined };
    return flags.explain ? parms.askCollection(name, text, options) : parms.rankCollection(name, text, options);
  }

  async function answer(question: Question): Promise<string> {
    const result = await (collection ? fromCollection(collection, question) : fromQuran(question));
    if (json || flags.explain) return `${JSON.stringify({ id: question.id, ...result })}\n`;
    return formatRanking(question.id, result.answers, tag || flags.preset || "parms");
  }
  await printBatch(path, questions, answer, skip);
  if (ownEntries > 0)
    note(
      `Questions that are entries of the archive (${ownEntries}) were ranked without themselves; --no-exclude-self keeps them.`,
    );
}

export function register(program: Command): void {
  withCollectionOptions(withRankingOptions(program.command("run")))
    .description("answer a file of questions, as a TREC run")
    .argument("<file>", "questions as JSON Lines, TSV, CSV, xlsx or the thesis's XML; labels are optional")
    .option(...PASSAGES_OPTION)
    .option("--exclude-self", "leave out the entry that has the question's own id (default: if it has its words too)")
    .option("--no-exclude-self", "never leave it out")
    .option("--tag <name>", "the run's name, in its last column")
    .option("--json", "print a line of JSON for each question instead")
    .option("--explain", "as --json, with each answer's text and the parts of its score")
    .action(run);
}
