import { type StringTable, stringTable } from "../store/string-table.ts";

/** Numbers terms as they come. Several postings can share one, and then be merged. */
export class Vocabulary {
  readonly terms: string[] = [];
  readonly #ids = new Map<string, number>();

  add(term: string): number {
    let id = this.#ids.get(term);
    if (id === undefined) {
      id = this.terms.push(term) - 1;
      this.#ids.set(term, id);
    }
    return id;
  }

  /** The number of `term`, or -1. */
  idOf(term: string): number {
    return this.#ids.get(term) ?? -1;
  }

  toTable(): StringTable {
    return stringTable(this.terms);
  }
}
