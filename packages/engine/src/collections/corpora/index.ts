import { rmSync } from "node:fs";
import { basename, extname } from "node:path";
import { collectionFolder, collectionKind, collectionName } from "@parms/archive";
import { ParmsError, quoted } from "@parms/common";
import { alignEditions, type EditionFile, type Problem, readEditionFile } from "@parms/corpus";
import type { Resources } from "../../data/resources.ts";
import { languagesOf } from "../languages.ts";
import type { CorpusEdition } from "../types.ts";
import { addQuranEditions, QURAN, removeQuranEdition } from "./quran.ts";
import { readHeader, readUnits, writeCorpus } from "./store.ts";

export interface AddOptions {
  /** The edition's id, when there is one file. By default, the file's name. */
  id?: string;
  /** The translation's or the translator's name, shown with its text, when there is one file. By default, the id. */
  title?: string;
  /** The language of all the files. Detected for each by default. */
  lang?: string;
  /** Lets a file take the place of a different edition that has its id. */
  replace?: boolean;
  /** For the Quran: keeps the verses whose text seems to suit a neighbour better. */
  trustNumbers?: boolean;
}

export interface CorpusReport {
  corpus: string;
  size: number;
  /** The editions that were added, with how many references each has. */
  editions: (CorpusEdition & { size: number })[];
  problemCounts: Partial<Record<Problem["kind"], number>>;
  /** The first 1,000 of each kind. */
  problems: Problem[];
}

export interface CorporaApi {
  /** Adds one edition from each file, making the corpus if need be. The name `quran` adds translations of the Quran. */
  add(name: string, paths: readonly string[], options?: AddOptions): Promise<CorpusReport>;
  /** Removes one edition or, with none named, the whole corpus. */
  remove(name: string, edition?: string): void;
}

export type NewEdition = CorpusEdition & EditionFile;
export type Added = Pick<CorpusReport, "size" | "editions" | "problems">;

const MOST_PROBLEMS = 1000;
const MOST_EDITIONS = 100;
const MOST_CHARACTERS = 200_000_000;
const MOST_UNITS = 500_000;
const SAMPLE = 16;

async function readEditions(paths: readonly string[], { id, title, lang }: AddOptions): Promise<NewEdition[]> {
  if (paths.length === 0 || paths.length > MOST_EDITIONS)
    throw new ParmsError("invalid-input", `Give from 1 to ${MOST_EDITIONS} files, one for each edition.`);
  if ((id || title) && paths.length > 1)
    throw new ParmsError("invalid-input", "An id or a title names one edition, so add the files one at a time.");
  if (lang && !/^[a-z]{2,3}([-_]\w+)?$/i.test(lang))
    throw new ParmsError("invalid-input", `${quoted(lang)} is not a language code such as en or ur.`);
  const editions: NewEdition[] = [];
  for (const path of paths) {
    const file = await readEditionFile(path);
    const stem = basename(path, extname(path));
    const own = collectionName(id ?? (stem.match(/[\p{L}\p{M}\p{N}]+(?:\.[\p{L}\p{N}]+)*/gu) ?? []).join("-"));
    const twin = editions.find((other) => other.id === own);
    if (twin)
      throw new ParmsError(
        "invalid-input",
        `${twin.path} and ${path} would both be the edition ${own}. Add one with --id.`,
      );
    const sample = Array.from({ length: SAMPLE }, (_, step) => {
      const first = Math.floor((file.rows.length * step) / SAMPLE);
      return file.rows
        .slice(first, first + 4)
        .map(({ text }) => text)
        .join(" ");
    });
    editions.push({
      ...file,
      id: own,
      title: title ?? id ?? stem,
      language: lang?.toLowerCase().split(/[-_]/)[0] ?? languagesOf(sample)[0],
    });
  }
  return editions;
}

function storedEditions(folder: string): [NewEdition[], ReturnType<typeof readHeader>] {
  const header = readHeader(folder);
  if (!header) return [[], header];
  const units = readUnits(folder, header);
  const rowsOf = (column: number): EditionFile["rows"] =>
    units.filter((unit) => unit[column]).map((unit) => ({ ref: unit[0], text: unit[column] }));
  return [header.editions.map((edition, at) => ({ ...edition, path: edition.id, rows: rowsOf(at + 1) })), header];
}

const described = ({ id, title, language }: CorpusEdition): CorpusEdition => ({ id, title, language });

function addEditions(folder: string, added: readonly NewEdition[], replace = false): Added {
  const [stored, header] = storedEditions(folder);
  const textOf = (file: EditionFile): string =>
    alignEditions([file])
      .units.map(([, text]) => text)
      .sort()
      .join("\n");
  const editions = stored.map((old) => {
    const newer = added.find(({ id }) => id === old.id);
    if (newer && !replace && textOf(newer) !== textOf(old))
      throw new ParmsError(
        "invalid-input",
        `${newer.path}: the corpus has a different edition called ${old.id}. Use --replace, or --id.`,
      );
    return newer ?? old;
  });
  editions.push(...added.filter((edition) => !editions.includes(edition)));
  const { units, problems } = alignEditions(editions);
  const characters = units.reduce((sum, unit) => unit.reduce((own, text) => own + text.length, sum), 0);
  if (editions.length > MOST_EDITIONS || units.length > MOST_UNITS || characters > MOST_CHARACTERS)
    throw new ParmsError("too-large", "A corpus may have 100 editions, 500,000 references and 200,000,000 characters.");
  const sizes = added.map((edition) => {
    const column = editions.indexOf(edition) + 1;
    const own = units.filter((unit) => unit[column]);
    if (own.length === 0)
      throw new ParmsError("invalid-input", `${edition.path}: every reference is repeated with different texts`);
    if (editions.length > 1 && !own.some((unit) => unit.filter(Boolean).length > 2))
      throw new ParmsError(
        "invalid-input",
        `${edition.path}: none of its references, such as ${quoted(own[0][0])}, is in another edition`,
      );
    return { ...described(edition), size: own.length };
  });
  if (!writeCorpus(folder, editions.map(described), units, header)) return addEditions(folder, added, replace);
  return { size: units.length, editions: sizes, problems };
}

function removeEdition(folder: string, id: string): void {
  const [stored, header] = storedEditions(folder);
  const kept = stored.filter((edition) => edition.id !== id.toLowerCase());
  if (kept.length === stored.length) throw new ParmsError("not-found", `The corpus has no edition ${quoted(id)}.`);
  if (kept.length === 0) rmSync(folder, { recursive: true });
  else if (!writeCorpus(folder, kept.map(described), alignEditions(kept).units, header)) removeEdition(folder, id);
}

export function corporaApi(resources: Resources): CorporaApi {
  const { home } = resources.store;
  function folderOf(name: string): string {
    if (collectionKind(home, name) === "archive")
      throw new ParmsError("invalid-input", `${quoted(name)} is an archive, not a parallel corpus`);
    return collectionFolder(home, name);
  }
  return {
    async add(name, paths, options = {}) {
      const corpus = collectionName(name);
      const folder = corpus === QURAN ? undefined : folderOf(corpus);
      const editions = await readEditions(paths, options);
      const added = folder
        ? addEditions(folder, editions, options.replace)
        : addQuranEditions(resources, editions, options);
      const problemCounts: CorpusReport["problemCounts"] = {};
      const problems = added.problems.filter(({ kind }) => {
        problemCounts[kind] = (problemCounts[kind] ?? 0) + 1;
        return problemCounts[kind] <= MOST_PROBLEMS;
      });
      return { corpus, ...added, problemCounts, problems };
    },
    remove(name, edition) {
      if (collectionName(name) === QURAN) return removeQuranEdition(resources, edition);
      const folder = folderOf(name);
      if (!collectionKind(home, name)) throw new ParmsError("not-found", `No corpus is named ${quoted(name)}.`);
      if (edition) removeEdition(folder, edition);
      else rmSync(folder, { recursive: true });
    },
  };
}
