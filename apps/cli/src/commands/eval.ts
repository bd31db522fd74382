import type { Command } from "commander";
import { registerCompare } from "./eval/compare.ts";
import { registerScore } from "./eval/score.ts";
import { registerSweep } from "./eval/sweep.ts";
import { registerThesis } from "./eval/thesis.ts";

export function register(program: Command): void {
  const parent = program.command("eval").description("score runs, compare systems and repeat the thesis's experiments");
  for (const registerOne of [registerScore, registerThesis, registerCompare, registerSweep]) registerOne(parent);
}
