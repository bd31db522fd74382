import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { packageFolders, ROOT } from "./release/workspace.ts";

/** What each package may import, besides `common`. ARCHITECTURE.md draws the same arrows. */
const ARROWS = {
  "packages/common": [],
  "packages/tables": [],
  datasets: [],
  "packages/corpus": ["tables"],
  "packages/nlp": [],
  "packages/ontologies": ["corpus", "nlp"],
  "packages/ranking": [],
  "packages/eval": ["tables"],
  "packages/neural": [],
  "packages/reader": ["nlp", "ranking"],
  "packages/archive": ["nlp", "tables"],
  "packages/engine": ["datasets", "tables", "corpus", "nlp", "ontologies", "ranking", "neural", "reader", "archive"],
  "apps/api": ["engine", "eval"],
  "apps/web": ["api", "eval"],
  "apps/cli": ["engine", "eval", "tables", "api"],
};

function importsOf(folder) {
  const source = join(ROOT, folder, "src");
  return readdirSync(source, { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => {
      const path = join(source, file);
      const { importedFiles } = ts.preProcessFile(readFileSync(path, "utf8"), true, true);
      return importedFiles.map(({ fileName }) => ({ path, name: fileName }));
    });
}

test("every package has its arrows", () => {
  expect(packageFolders().sort()).toEqual(Object.keys(ARROWS).sort());
});

test.each(Object.entries(ARROWS))("%s imports only along its arrows", (folder, allowed) => {
  const strays = importsOf(folder).filter(({ path, name }) => {
    if (name.startsWith(".")) return relative(join(ROOT, folder), resolve(dirname(path), name)).startsWith("..");
    return name.startsWith("@parms/") && !["common", ...allowed].includes(name.split("/")[1]);
  });
  expect(strays).toEqual([]);
});
