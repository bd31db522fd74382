import { cpSync, rmSync } from "node:fs";
import { defineConfig } from "tsup";
import { sourceHashDefinition } from "../../tools/src/source-hash.ts";
import { library } from "../../tsup.base.ts";

// The workspace packages are bundled from source: one build, and few files to load at start-up.
export default defineConfig({
  ...library,
  entry: ["src/main.ts"],
  noExternal: [/^@parms\//],
  define: sourceHashDefinition("../.."),
  // Bundled CommonJS libraries need a `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  esbuildOptions(options) {
    options.conditions = ["@parms/source"];
  },
  async onSuccess() {
    rmSync("data", { recursive: true, force: true });
    cpSync("../../datasets/data", "data", { recursive: true, dereference: true });
  },
});
