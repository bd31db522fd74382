import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { licencesOf } from "../../tools/src/release/licences.ts";
import { sourceHashDefinition } from "../../tools/src/source-hash.ts";
import { library } from "../../tsup.base.ts";

/** Importing one of these as an ES module reads all of its lazy properties, which loads streams and the terminal. */
const requireBuiltins: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "require-builtins",
  setup(build) {
    build.onResolve({ filter: /^node:(fs|os|process|util|zlib)$/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace: "builtin" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule("${path}");`,
    }));
  },
};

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
  minifyWhitespace: true,
  minifySyntax: true,
  esbuildPlugins: [requireBuiltins],
  plugins: [
    {
      // esbuild leaves Arabic in regular expressions as it is, and one such letter makes a file twice as slow to load.
      name: "ascii-only",
      renderChunk: (code) => ({
        code: code.replace(/[\u0080-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`),
      }),
    },
  ],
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
