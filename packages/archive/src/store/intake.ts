import type { Draft, StoredEntry } from "./entry.ts";
import { digest, evenlySpaced, fingerprintOf } from "./fingerprint.ts";
import type { Writer } from "./writer.ts";

/** `removed` and `corrected`: the user's earlier change stands, and the draft is set aside. */
export type Outcome = "added" | "updated" | "unchanged" | "merged" | "removed" | "corrected";

export interface Taken {
  outcome: Outcome;
  /** The entry's id in the archive, which differs from the draft's if that was taken. */
  id: string;
}

/** Shorter answers, such as "Yes", are shared by unrelated questions. */
const TELLING_LENGTH = 100;

function differs(old: Draft, next: Draft): boolean {
  const shown = ({ title, question, answer, categories, source }: Draft): string[] => {
    return [title ?? "", question, answer, categories.join("\n"), source ?? ""];
  };
  const before = shown(old);
  return shown(next).some((text, field) => text !== before[field]);
}

/** One import or crawl. It decides whether each draft is new, a duplicate, or a later version of an entry. */
export class Intake {
  readonly #origin: string;
  readonly #overwrite: boolean;
  /** An entry that this run has met is never replaced by it: a second text under one id is a second entry. */
  readonly #met = new Set<number>();
  readonly #copies = new Map<string, number>();

  /** `origin` names the file or site. With `overwrite`, drafts win over whatever has their id. */
  constructor(origin: string, overwrite = false) {
    this.#origin = origin;
    this.#overwrite = overwrite;
  }

  take(writer: Writer, draft: Draft): Taken {
    const fingerprint = fingerprintOf(draft);
    const id = draft.id ?? (draft.source ? digest(`${draft.source}\n${draft.question}`) : fingerprint).slice(0, 12);
    const holder = writer.archive.get(id);
    const replaceable = holder?.id === id && !this.#met.has(holder.key) ? holder : undefined;
    if (replaceable && this.#overwrite) return this.#update(writer, replaceable, { ...replaceable, ...draft });

    const key = writer.keyOf(fingerprint);
    const twin = key === undefined ? undefined : key === holder?.key ? holder : writer.archive.at(key);
    if (twin) return this.#merge(writer, twin, draft, holder === undefined);
    if (key !== undefined && !this.#overwrite) return { outcome: "removed", id };

    if (replaceable && this.#revises(writer, replaceable, draft)) {
      if (writer.history(replaceable.key).corrected) return { outcome: "corrected", id };
      const categories = draft.categories.length > 0 ? draft.categories : replaceable.categories;
      return this.#update(writer, replaceable, { ...replaceable, ...draft, categories });
    }
    const free = holder ? this.#freeId(writer, id) : id;
    this.#met.add(writer.insert(free, draft, this.#origin, fingerprint));
    return { outcome: "added", id: free };
  }

  /** An equal id is not enough: two files may both number their rows from 1. */
  #revises(writer: Writer, old: StoredEntry, draft: Draft): boolean {
    const same = (a = "", b = ""): boolean => a !== "" && evenlySpaced(a) === evenlySpaced(b);
    const samePlace =
      draft.id && draft.source && old.source
        ? draft.source === old.source
        : writer.history(old.key).origin === this.#origin;
    const sameQuestion = same(old.question || old.title, draft.question || draft.title);
    return samePlace && (sameQuestion || (old.answer.length > TELLING_LENGTH && same(old.answer, draft.answer)));
  }

  #merge(writer: Writer, twin: StoredEntry, draft: Draft, idIsFree: boolean): Taken {
    const isAlias = draft.id !== undefined && idIsFree;
    if (isAlias) writer.addAlias(draft.id as string, twin.key);
    const isCopy = isAlias || this.#met.has(twin.key);
    const { origin, corrected } = writer.history(twin.key);
    const [first, second] = !isCopy && draft.id === twin.id && origin === this.#origin ? [draft, twin] : [twin, draft];
    const merged = {
      ...twin,
      title: first.title || second.title,
      source: first.source || second.source,
      categories: [...new Set([...twin.categories, ...draft.categories])],
    };
    const taken = this.#update(writer, twin, corrected ? twin : merged);
    return isCopy ? { outcome: "merged", id: twin.id } : taken;
  }

  #update(writer: Writer, old: StoredEntry, next: Draft): Taken {
    this.#met.add(old.key);
    if (!differs(old, next)) return { outcome: "unchanged", id: old.id };
    writer.replace(old, next, false);
    return { outcome: "updated", id: old.id };
  }

  #freeId(writer: Writer, id: string): string {
    let copy = this.#copies.get(id) ?? 2;
    while (writer.archive.get(`${id}-${copy}`)) copy++;
    this.#copies.set(id, copy + 1);
    return `${id}-${copy}`;
  }
}
