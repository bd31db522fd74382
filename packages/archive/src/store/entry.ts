/** An answered question. All text is plain, with a line break between paragraphs. */
export interface Entry {
  /** The file's own id when it has one. It never changes. */
  id: string;
  title?: string;
  /** Empty only when there is a title. */
  question: string;
  answer: string;
  categories: string[];
  /** Where it was published: an http or https address. */
  source?: string;
}

export interface StoredEntry extends Entry {
  /** A small whole number for typed arrays. It rises in order of arrival, has gaps, and is never used again. */
  key: number;
}

/** An entry that may not have an id yet. */
export type Draft = Omit<Entry, "id"> & { id?: string };
