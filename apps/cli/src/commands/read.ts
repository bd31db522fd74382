import { type AnswerSpan, FUSIONS, type Fusion, ParmsError } from "@parms/engine";
import { readTable } from "@parms/tables";
import { type Command, Option } from "commander";
import { openEngine } from "../engine.ts";
import { wholeNumber } from "../options.ts";
import { note, printJson } from "../terminal/output.ts";

interface Flags {
  top?: number;
  reader?: string[];
  fusion?: Fusion;
}

function official({ text, score, firstToken, lastToken }: AnswerSpan, above: number): object {
  const rounded = Number(score.toFixed(6));
  return { answer: text, rank: above + 1, score: rounded, strt_token_indx: firstToken, end_token_indx: lastToken };
}

async function read(path: string, { top, reader: readers, fusion }: Flags): Promise<void> {
  const parms = openEngine();
  const rows = readTable(path, {
    columns: { pq_id: ["id"], question: ["query"], passage: ["context"] },
    required: ["question", "passage"],
    onNote: note,
  });
  const run = new Map<string, object[]>();
  for await (const { line, values, raw } of rows) {
    const id = values.pq_id || String(run.size + 1);
    try {
      if (run.has(id)) throw new ParmsError("invalid-input", `The id ${JSON.stringify(id)} is already used.`);
      const passage = typeof raw.passage === "string" ? raw.passage : values.passage;
      run.set(id, (await parms.read(values.question, passage, { top, readers, fusion })).spans.map(official));
    } catch (error) {
      if (!(error instanceof ParmsError && ["invalid-input", "too-large"].includes(error.code))) throw error;
      throw new ParmsError(error.code, `${path}:${line}: ${error.message}`, { cause: error });
    }
  }
  if (run.size === 0) throw new ParmsError("invalid-input", `${path}: no pairs to read`);
  printJson(Object.fromEntries(run));
}

export function register(program: Command): void {
  program
    .command("read")
    .description("find the words of each passage that answer its question, as a Qur'an QA Task B run")
    .argument("<file>", "pairs with pq_id, question and passage, as JSON Lines, JSON, CSV, TSV or xlsx")
    .addOption(new Option("-n, --top <n>", "how many spans at most, up to 10").argParser(wholeNumber))
    .option(
      "--reader <name>",
      "builtin, builtin.mlp, builtin.lstm, model.reader or a model's folder; repeat it to fuse several",
      (name: string, earlier: string[] = []) => [...earlier, name],
    )
    .addOption(new Option("--fusion <kind>", "how several readers are joined").choices(FUSIONS))
    .option("--json", "print JSON, as it always does")
    .action(read);
}
