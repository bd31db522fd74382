import { stripVTControlCharacters } from "node:util";
import { ParmsError } from "@parms/engine";
import { type Command, InvalidArgumentError } from "commander";
import { openEngine } from "../engine.ts";
import { wholeNumber } from "../options.ts";
import { counted, note, print, printJson } from "../terminal/output.ts";
import { entryText, printTally } from "./archive-output.ts";

interface Flags {
  archive?: string;
  delay?: number;
  maxPages?: number;
  restart?: boolean;
  preview?: string | true;
  question?: string;
  answer?: string;
  title?: string;
  category?: string;
  encoding?: string;
  json?: boolean;
}

function seconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError("It must be a number of seconds.");
  return Number(text);
}

async function propose(
  url: string,
  { question, answer, title, category, delay, encoding, archive, json }: Flags,
): Promise<void> {
  if (!question || !answer) {
    throw new ParmsError(
      "invalid-input",
      "To get a recipe for a page, give a few words of it in --question and --answer",
    );
  }
  const proposal = await openEngine().archives.proposeRecipe({
    url,
    question,
    answer,
    title,
    category,
    delay,
    encoding,
  });
  const recipe = { archive, ...proposal.recipe };
  printJson(json ? { ...proposal, recipe } : recipe);
  if (json) return;
  const [first] = proposal.preview;
  const plain = stripVTControlCharacters(entryText(first));
  note(`\nThis recipe reads ${counted(proposal.preview.length, "entry", "entries")} from the page:\n\n${plain}`);
  note("\nSave the recipe to a file, then run: parms crawl FILE");
}

async function preview(recipe: string, { preview, json }: Flags): Promise<void> {
  const drafts = await openEngine().archives.previewRecipe(recipe, preview === true ? undefined : preview);
  if (json) printJson(drafts);
  else print(drafts.map(entryText).join("\n\n"));
}

async function crawl(recipe: string, flags: Flags): Promise<void> {
  const interrupted = new AbortController();
  process.once("SIGINT", () => interrupted.abort());
  const report = await openEngine().archives.crawl(recipe, { ...flags, signal: interrupted.signal });
  printTally(report, flags.json);
  note(`Read ${counted(report.pages, "page")}.`);
  if (report.remaining > 0) note(`${counted(report.remaining, "page")} to go: run the same command to resume.`);
  else if (report.pages === 0) note("This crawl is complete. Use --restart to look for new and changed pages.");
  if (report.pages > 0 && report.entries === 0) note("No page matched the selectors. Try them with --preview URL.");
  if (interrupted.signal.aborted) process.exitCode = 130;
}

export function registerCrawl(program: Command): void {
  program
    .command("crawl")
    .description("crawl a site's answered questions into an archive, or propose a recipe for it")
    .argument("<recipe>", "a recipe's JSON file; or a page's address, with --question and --answer")
    .option("--archive <name>", "the archive to fill (default: the recipe's, or its file's name)")
    .option("--delay <seconds>", "the pause between requests (default: 1)", seconds)
    .option("--max-pages <n>", "stop after this many pages (default: 10000)", wholeNumber)
    .option("--restart", "visit every page again instead of resuming")
    .option("--preview [url]", "show what the recipe reads from one page, and store nothing")
    .option("--json", "print JSON")
    .optionsGroup("To propose a recipe:")
    .option("--question <words>", "a few words of the page's question")
    .option("--answer <words>", "a few words of its answer")
    .option("--title <words>", "a few words of its title")
    .option("--category <words>", "its category")
    .option("--encoding <name>", "its encoding, if the site does not declare the right one")
    .action((recipe: string, flags: Flags) => {
      if (/^https?:\/\//i.test(recipe) || flags.question || flags.answer) return propose(recipe, flags);
      return flags.preview ? preview(recipe, flags) : crawl(recipe, flags);
    });
}
