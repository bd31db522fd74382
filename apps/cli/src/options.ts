import { PRESETS } from "@parms/engine";
import { type Command, InvalidArgumentError, Option } from "commander";

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

/** The flags that `ask` and `run` share. */
export function withRankingOptions(command: Command): Command {
  return command
    .option("-n, --top <n>", "how many answers (default: 10)", wholeNumber)
    .option("--lang <code>", "the question's language, such as en, ar or ur (default: detected)")
    .option("--edition <id>", "the translation to show; with a preset, also the one to search")
    .addOption(new Option("--preset <name>", "one of the thesis's systems").choices(Object.keys(PRESETS)))
    .option("--collection <name>", "search one of your own collections instead of the Quran");
}
