import { ParmsError, quoted } from "@parms/common";
import type { TableOptions } from "./types.ts";

/** The field of each column, where it has one. */
export type Fields<F> = readonly (F | undefined)[];

function fold(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, "");
}

export function fieldsOf<F extends string>(options: TableOptions<F>): F[] {
  return Object.keys(options.columns) as F[];
}

function namesOf<F extends string>(field: F, options: TableOptions<F>): string[] {
  const mapped = options.mapping?.[field];
  return mapped === undefined ? [field, ...options.columns[field]] : [String(mapped)];
}

/** The column, from 0, that the user gave by number. */
export function mappedNumber<F extends string>(field: F, options: TableOptions<F>): number | undefined {
  const mapped = String(options.mapping?.[field]);
  return /^[1-9]\d{0,3}$/.test(mapped) ? Number(mapped) - 1 : undefined;
}

/** Gives each field the column with its best name. The user's mapping is served before any alias. */
export function matchColumns<F extends string>(names: readonly string[], options: TableOptions<F>): Fields<F> {
  const folded = names.map((name) => (name.length > 100 ? "" : fold(name)));
  const fields: (F | undefined)[] = names.map(() => undefined);
  const isMapped = (field: F): number => Number(options.mapping?.[field] !== undefined);
  for (const field of fieldsOf(options).sort((a, b) => isMapped(b) - isMapped(a))) {
    const byName = namesOf(field, options)
      .map(fold)
      .map((name) => folded.findIndex((other, column) => other !== "" && other === name && !fields[column]))
      .find((column) => column >= 0);
    const column = byName ?? mappedNumber(field, options);
    if (column !== undefined && column < names.length) fields[column] = field;
  }
  return fields;
}

/** The first required or mapped column that `fields` lacks, as the fields that could serve. */
export function lacking<F extends string>(fields: Fields<F>, options: TableOptions<F>): F[] | undefined {
  const mapped = fieldsOf(options).filter((field) => options.mapping?.[field] !== undefined);
  return [...mapped, ...(options.required ?? [])]
    .map((need): F[] => (typeof need === "string" ? [need] : [...need]))
    .find((choices) => !choices.some((field) => fields.includes(field)));
}

/** How many cells are the name of a column that the caller knows. */
export function knownNames<F extends string>(cells: readonly string[], options: TableOptions<F>): number {
  const named = fieldsOf(options).flatMap((field) =>
    mappedNumber(field, options) === undefined ? namesOf(field, options) : [field, ...options.columns[field]],
  );
  const known = new Set(named.map(fold).filter(Boolean));
  return new Set(cells.map((cell) => (cell.length > 100 ? "" : fold(cell))).filter((name) => known.has(name))).size;
}

export function missingColumn<F extends string>(
  place: string,
  choices: readonly F[],
  found: readonly string[],
  options: TableOptions<F>,
): ParmsError {
  const wanted = [...new Set(choices.flatMap((field) => namesOf(field, options).slice(0, 4)))].map(quoted).join(" or ");
  const seen = found.filter(Boolean).slice(0, 8).map(quoted).join(", ");
  return new ParmsError("invalid-input", `${place}: no column named ${wanted}; found ${seen || "none"}`);
}
