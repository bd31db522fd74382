import { ParmsError } from "@parms/common";
import type { Vectors } from "@parms/ranking";
import type { Resources } from "../../data/resources.ts";
import { installedEncoders, modelFor } from "../../models/index.ts";
import { total } from "../rank/fields.ts";
import type { Shelf } from "../shelf.ts";
import { embeddingOf, encodeQuestion } from "./embedded.ts";
import type { Space } from "./space.ts";

/** A few minutes' work, which is all that a question may set off unasked. */
const UNASKED_TOKENS = 1_500_000;
const TOKENS_A_MINUTE = 500_000;
const QUIET_TOKENS = 5000;

/** The installed encoder's space. Unless it was `asked` for, there is none where it would take long to make. */
export async function encodedSpace(resources: Resources, shelf: Shelf, asked: boolean): Promise<Space | undefined> {
  const { onNote, onProgress } = resources.options;
  const model = modelFor(installedEncoders(resources), shelf.language);
  if (!model && asked)
    throw new ParmsError("missing-data", "No encoder is installed for this language. Run: parms data pull models");
  if (!model) return undefined;
  const embeddings = shelf.parts.map((part) => embeddingOf(resources, model, shelf, part));
  const tokens = total(embeddings.map(({ tokensLeft }) => tokensLeft));
  if (tokens > UNASKED_TOKENS && !asked) {
    const minutes = Math.round(tokens / TOKENS_A_MINUTE);
    onNote?.(
      `Matching words only. To match meaning too, run this once (about ${minutes} minutes): parms collections index ${shelf.name} --vectors encoder`,
    );
    return undefined;
  }
  const report = (done: number): void => {
    if (tokens > QUIET_TOKENS) onProgress?.({ task: `Embedding ${shelf.name}, once`, done, total: tokens });
  };
  let done = 0;
  report(done);
  const parts: Vectors[] = [];
  for (const { complete } of embeddings) {
    parts.push(
      await complete((encoded) => {
        done += encoded;
        report(Math.min(done, tokens - 1));
      }),
    );
  }
  report(tokens);
  const encoder = await model.open();
  return { stream: model.id, kind: "encoder", parts, place: (question) => encodeQuestion(encoder, question) };
}
