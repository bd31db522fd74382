import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { licencesOf } from "../../tools/src/release/licences.ts";
import { sourceHashDefinition } from "../../tools/src/source-hash.ts";
import { library } from "../../tsup.base.ts";

// The workspace packages are bundled from source: one build, and few files to load at start-up.
export default defineConfig({
  ...library,
  // The API looks for its worker thread beside its own chunk.
  entry: { main: "src/main.ts", index: "src/index.ts", worker: "../api/src/work/worker.ts" },
  noExternal: [/^@parms\//],
  define: sourceHashDefinition("../.."),
  // Bundled CommonJS libraries need a `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  esbuildOptions(options) {
    options.conditions = ["@parms/source"];
  },
  metafile: true,
  async onSuccess() {
    const metafile = "dist/metafile-esm.json";
    writeFileSync("dist/licences.txt", licencesOf(Object.keys(JSON.parse(readFileSync(metafile, "utf8")).inputs)));
    rmSync(metafile);
    rmSync("data", { recursive: true, force: true });
    cpSync("../../datasets/data", "data", { recursive: true, dereference: true });
    if (existsSync("../web/dist")) cpSync("../web/dist", "dist/web", { recursive: true });
  },
});
