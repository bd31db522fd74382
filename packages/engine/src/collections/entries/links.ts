import type { FieldIndex } from "../rank/fields.ts";
import type { EntriesPart } from "./parts.ts";

/** The references between an archive's entries. */
export interface Links {
  any: boolean;
  from(document: number): number[];
  /** How many answers refer to each entry. */
  incoming: Uint32Array;
}

export function linksOf(index: FieldIndex<EntriesPart>): Links {
  const mentioned = new Map<number, number>();
  for (const { mentions } of index.parts)
    for (const number of mentions.items) mentioned.set(number, (mentioned.get(number) ?? 0) + 1);
  const documents = new Map<number, number>();
  const incoming = new Uint32Array(index.size);
  let document = 0;
  for (const { numbers } of index.parts) {
    for (const number of numbers) {
      incoming[document] = mentioned.get(number) ?? 0;
      if (incoming[document] > 0) documents.set(number, document);
      document++;
    }
  }
  function from(source: number): number[] {
    const [{ mentions }, place] = index.locate(source);
    const numbers = [...mentions.items.subarray(mentions.starts[place], mentions.starts[place + 1])];
    return numbers.flatMap((number) => documents.get(number) ?? []);
  }
  return { any: documents.size > 0, from, incoming };
}
