// Lists what looks misplaced in every installed edition, or in those named. With --published, before errata.
import { parseArgs } from "node:util";
import { DataStore, datasetById } from "@parms/datasets";
import { audit, openReference } from "./audit.ts";
import { correctedVerses, publishedVerses, shownEditions } from "./shelf.ts";

const { values, positionals } = parseArgs({ options: { published: { type: "boolean" } }, allowPositionals: true });
const store = new DataStore();
const reference = openReference(store);
const editions =
  positionals.length > 0 ? positionals.map(datasetById) : shownEditions().filter(({ id }) => store.has(id));
for (const { id, kind } of editions) {
  const verses = (values.published ? publishedVerses : correctedVerses)(store, id);
  for (const finding of audit(verses, reference, { isCommentary: kind === "commentary" })) console.log(id, finding);
}
