import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Command, Option } from "commander";
import { wholeNumber } from "../options.ts";
import { note } from "../terminal/output.ts";

interface ServeFlags {
  port?: number;
  host?: string;
  allowHost?: string[];
  cors?: string[];
  rateLimit?: number;
  proxies?: number;
  web?: string | false;
  models: boolean;
}

/** Beside the bundle, where the build copies it; or where it is built, when this runs from source. */
const WEB_FOLDER = import.meta.url.endsWith(".ts") ? "../../../web/dist/" : "./web/";

function builtWebApp(): string | undefined {
  const folder = fileURLToPath(new URL(WEB_FOLDER, import.meta.url));
  if (existsSync(`${folder}index.html`)) return folder;
  note("The web app is not built, so only the API is served.");
  return undefined;
}

function listed(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").flatMap((item) => item.trim() || [])];
}

async function serve({ allowHost, web, ...flags }: ServeFlags): Promise<void> {
  const { startServer } = await import("@parms/api");
  const folder = web === false ? undefined : (web ?? builtWebApp());
  const server = await startServer({ ...flags, hosts: allowHost, web: folder, onNote: note });
  const signals = ["SIGINT", "SIGTERM"];
  const stop = (): void => {
    // A second signal then ends the process at once.
    for (const signal of signals) process.off(signal, stop);
    void server.close();
  };
  for (const signal of signals) process.on(signal, stop);
  process.stdout.write(`${server.url}\n`);
  note(`PARMS is running. The API's reference is at ${server.url}/docs. Stop it with Ctrl+C.`);
}

export function register(program: Command): void {
  const noModels = (): Option => new Option("--no-models", "do not use sentence encoders, even if they are installed");
  program
    .command("serve")
    .description("serve the web app and the HTTP API")
    .option("-p, --port <n>", "the port; 0 takes any free one (default: 7786)", wholeNumber)
    .option("--host <address>", "the address to listen on; 0.0.0.0 opens it to the network (default: 127.0.0.1)")
    .option("--allow-host <names>", "host names to answer to besides localhost, as behind a proxy", listed)
    .option("--cors <origins>", "origins whose pages may call the API, or * (default: none)", listed)
    .option(
      "--rate-limit <n>",
      "requests a minute for each client, 0 for no limit (default: 1200, and none for this machine)",
      wholeNumber,
    )
    .option("--proxies <n>", "how many of your own proxies append to X-Forwarded-For (default: 0)", wholeNumber)
    .option("--web <folder>", "another build of the web app")
    .option("--no-web", "serve the API alone")
    .addOption(noModels())
    .action(serve);
  program
    .command("mcp")
    .description("offer ask, search, verse and related to an assistant, over standard input and output")
    .addOption(noModels())
    .action(async ({ models }: { models: boolean }) => {
      const { serveMcp } = await import("@parms/api/mcp");
      await serveMcp({ models, onNote: note });
    });
}
