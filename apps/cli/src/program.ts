import { Command } from "commander";
import { version } from "../package.json";

type Module = () => Promise<{ register(program: Command): void }>;

/** The commands that each module registers. Only the one that was called is loaded. */
const MODULES: [names: string[], load: Module][] = [
  [["ask"], () => import("./commands/ask.ts")],
  [["search"], () => import("./commands/search.ts")],
  [["show", "related", "concept", "topic"], () => import("./commands/study.ts")],
  [["run"], () => import("./commands/run.ts")],
  [["read"], () => import("./commands/read.ts")],
  [["eval"], () => import("./commands/eval.ts")],
  [["questions"], () => import("./commands/questions.ts")],
  [["data", "editions"], () => import("./commands/data.ts")],
  [["corpus", "collections"], () => import("./commands/corpus.ts")],
  [["archive", "crawl"], () => import("./commands/archive.ts")],
  [["serve", "mcp"], () => import("./commands/serve.ts")],
];

export async function createProgram(called: string | undefined): Promise<Command> {
  const program = new Command("parms")
    .description("Ask a question and get the verses of the Quran that answer it. It finds verses and gives no rulings.")
    .version(version);
  const needed = MODULES.filter(([names]) => names.some((name) => name === called));
  for (const [, load] of needed.length > 0 ? needed : MODULES) (await load()).register(program);
  return program;
}
