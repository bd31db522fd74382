import { ParmsError } from "@parms/engine";
import type { Command } from "commander";
import { openEngine } from "../engine.ts";
import { note, print, printJson, table } from "../terminal/output.ts";

const NAMES = "ids, tiers (base, packs, models) or groups such as tafsir";

function list(names: string[], { json }: { json?: boolean }): void {
  const { data } = openEngine();
  const datasets = data.list(names);
  const rows = datasets.map(({ id, tier, installed, bytes, title }) => {
    return [id, tier, installed ? "installed" : "not pulled", `${(bytes / 1e6).toFixed(1)} MB`, title];
  });
  if (json) printJson(datasets);
  else print(table([["id", "tier", "state", "size", "title"], ...rows]));
  note(`Data folder: ${data.home}`);
}

async function pull(names: string[], { all }: { all?: boolean }): Promise<void> {
  const wanted = all ? ["packs", "models"] : names.length > 0 ? names : ["packs"];
  await openEngine().data.pull(wanted, {
    onPulled: ({ id, fetched }) => print(`${id}: ${fetched > 0 ? "pulled" : "up to date"}`),
  });
}

async function verify(names: string[], { json }: { json?: boolean }): Promise<void> {
  const verdicts = await openEngine().data.verify(names);
  if (json) printJson(verdicts);
  else print(table(verdicts.map(({ id, status, problems }) => [id, status, problems.join("; ")])));
  const damaged = verdicts.filter(({ status }) => status === "damaged").map(({ id }) => id);
  if (damaged.length > 0) {
    throw new ParmsError(
      "damaged-data",
      `Damaged: ${damaged.join(", ")}. "parms data pull" mends a pack; reinstall PARMS for the base tier.`,
    );
  }
}

function editions({ lang, json }: { lang?: string; json?: boolean }): void {
  const found = openEngine()
    .editions()
    .filter(({ language }) => !lang || language === lang.toLowerCase());
  if (found.length === 0)
    throw new ParmsError(
      "not-found",
      `No edition is in the language ${JSON.stringify(lang)}. Give a code, such as en or ur.`,
    );
  if (json) printJson(found);
  else
    print(table(found.map(({ id, kind, title, contested }) => [id, kind, contested ? `${title} (contested)` : title])));
}

export function register(program: Command): void {
  const data = program.command("data").description("list, pull and verify the data");
  data
    .command("list")
    .description("show each dataset and whether it is installed")
    .argument("[names...]", NAMES)
    .option("--json", "print JSON, with credits, terms and errata")
    .action(list);
  data
    .command("pull")
    .description("download packs (the default) or models")
    .argument("[names...]", `${NAMES}; "runtime" is ONNX Runtime alone, for your own models`)
    .option("--all", "every pack and model")
    .action(pull);
  data
    .command("verify")
    .description("check installed files against their hashes")
    .argument("[names...]", NAMES)
    .option("--json", "print JSON")
    .action(verify);
  program
    .command("editions")
    .description("list the translations")
    .option("--lang <code>", "only this language")
    .option("--json", "print JSON")
    .action(editions);
}
