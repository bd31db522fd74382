import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { typecheck } from "./libraries.ts";
import { outsideEnvironment, project, run } from "./shell.ts";

const QUESTION = "How long should a mother breastfeed?";
const ANSWER = /"ref": ?"2:233"/;
const PARMS = "node_modules/.bin/parms";

const environmentOf = (folder: string): NodeJS.ProcessEnv => outsideEnvironment({ PARMS_HOME: join(folder, "home") });

/** Installs a tarball or a git URL into an empty project. */
export function install(folder: string, source: string): string {
  project(folder, { "package.json": { type: "module" } });
  run(folder, ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source]);
  return folder;
}

async function checkServer(folder: string): Promise<void> {
  const server = spawn(PARMS, ["serve", "--port", "0"], {
    cwd: folder,
    env: environmentOf(folder),
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  try {
    const url = String((await Promise.race([once(server.stdout, "data"), exited]))[0]).trim();
    assert.match(url, /^http/, "parms serve did not start");
    const get = async (path: string): Promise<Response> => {
      const response = await fetch(new URL(path, url), { signal: AbortSignal.timeout(120_000) });
      assert.equal(response.status, 200, `GET ${path}`);
      return response;
    };
    const script = /<script[^>]* src="(.+?)"/.exec(await (await get("/")).text());
    assert(script, "The web app's page has no script");
    assert.match(`${(await get(script[1])).headers.get("content-type")}`, /javascript/);
    assert.match(await (await get(`/v1/ask?q=${encodeURIComponent(QUESTION)}`)).text(), ANSWER);
  } finally {
    server.kill();
    await exited;
  }
}

function checkImport(folder: string, name: string): void {
  const program = `import { openParms } from "${name}";
    const { answers } = await openParms().ask("${QUESTION}");
    console.log(JSON.stringify(answers));`;
  const typed = `${program}
    // @ts-expect-error A reference is a string, which an untyped import would not notice.
    const ref: number = answers[0].ref;`;
  project(folder, { "use.js": program, "use.ts": typed });
  assert.match(run(folder, [process.execPath, "use.js"], environmentOf(folder)), ANSWER);
  typecheck(folder, ["use.ts"]);
}

/** Uses an installed package as its user would: the command, the server and the library. */
export async function checkInstalled(folder: string, name: string): Promise<void> {
  const parms = (...args: string[]): string => run(folder, [PARMS, ...args], environmentOf(folder));
  assert(!readdirSync(join(folder, "node_modules")).includes("onnxruntime-node"), "ONNX Runtime was installed");
  // With no index yet, the server must call on its worker thread.
  await checkServer(folder);
  assert.match(parms("ask", QUESTION, "--json"), ANSWER);
  parms("data", "verify");
  // SQLite is the one native library.
  parms("archive", "add", "notes", "--question", "When does the fast begin?", "--answer", "<p>At dawn.</p>");
  assert.match(parms("archive", "export", "notes", "--format", "csv"), /At dawn\./);
  checkImport(folder, name);
}
