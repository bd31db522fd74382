export type Tier = "base" | "packs" | "models";

export type Kind = "text" | "translation" | "transliteration" | "commentary" | "ontology" | "questions" | "model";

/** Where a dataset's files come from. `pin` is a package version or a commit. */
export type Source =
  | { type: "bundled" }
  | { type: "npm"; name: string; pin: string }
  | { type: "github"; name: string; pin: string }
  | { type: "huggingface"; name: string; pin: string };

export interface DataFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** A stretch of a verse as its source numbers it, in UTF-16 offsets; the whole verse by default. */
export interface ErratumPart {
  verse: string;
  start?: number;
  end?: number;
}

/**
 * A correction to where a source keeps its verses. The words themselves are never changed:
 * `verses` take the text found `shift` places later, or the listed `parts`. No parts means withheld.
 */
export type Erratum = { verses: string; note: string } & ({ shift: number } | { parts: ErratumPart[] });

export interface Dataset {
  id: string;
  title: string;
  kind: Kind;
  language?: string;
  credit: string;
  terms: string;
  source: Source;
  /** How the files are laid out, where datasets of one kind differ. */
  format?: string;
  /** Known faults that no erratum mends. */
  notes?: string;
  /** Written by a language model: it helps to find verses and is never shown as commentary. */
  modelWritten?: boolean;
  /** A disputed or faulty edition, shown only to someone who names it. */
  contested?: boolean;
  /** A model that serves few users, and so is pulled only when it is named. */
  onRequest?: boolean;
  /** What an encoder expects before a question and before a document. */
  prompts?: { query: string; document: string };
  errata?: Erratum[];
  files: DataFile[];
}
