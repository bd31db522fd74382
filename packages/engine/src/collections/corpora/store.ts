import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CORPUS_FILE } from "@parms/archive";
import { messageOf, ParmsError, writeAtomically } from "@parms/common";
import type { CorpusEdition } from "../types.ts";

const FORMAT = 1;

export interface CorpusHeader {
  format: number;
  /** Names the file of units, which never changes once it is written. */
  revision: string;
  size: number;
  editions: CorpusEdition[];
}

/** A reference, then its text in each edition: empty where the edition lacks it. */
export type Unit = string[];

const unitsPath = (folder: string, revision: string): string => join(folder, `units-${revision}.jsonl`);

function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new ParmsError(
      "damaged-data",
      `${path} cannot be read (${messageOf(error)}). Remove the corpus and add it again.`,
    );
  }
}

export function readHeader(folder: string): CorpusHeader | undefined {
  const path = join(folder, CORPUS_FILE);
  if (!existsSync(path)) return undefined;
  const header = reading(path, (): CorpusHeader => JSON.parse(readFileSync(path, "utf8")));
  if (header.format === FORMAT) return header;
  throw new ParmsError(
    "damaged-data",
    `${path} has format ${header.format}, and this version of PARMS reads format ${FORMAT}; update PARMS`,
  );
}

/** Gives each unit by its number, parsing only those that are asked for. */
export function openUnits(folder: string, { revision, size }: CorpusHeader): (unit: number) => Unit {
  const path = unitsPath(folder, revision);
  const bytes = reading(path, () => readFileSync(path));
  const starts = new Uint32Array(size + 1);
  for (let unit = 0; unit < size; unit++) starts[unit + 1] = bytes.indexOf(10, starts[unit]) + 1;
  return (unit) => reading(path, () => JSON.parse(bytes.toString("utf8", starts[unit], starts[unit + 1])));
}

export function readUnits(folder: string, header: CorpusHeader): Unit[] {
  const unitAt = openUnits(folder, header);
  return Array.from({ length: header.size }, (_, unit) => unitAt(unit));
}

/** Replaces `previous` whole or not at all. It gives false, and changes nothing, if another writer came first. */
export function writeCorpus(
  folder: string,
  editions: CorpusEdition[],
  units: readonly Unit[],
  previous?: CorpusHeader,
): boolean {
  const revision = `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
  writeAtomically(unitsPath(folder, revision), units.map((unit) => `${JSON.stringify(unit)}\n`).join(""));
  const isFirst = readHeader(folder)?.revision === previous?.revision;
  if (isFirst)
    writeAtomically(
      join(folder, CORPUS_FILE),
      `${JSON.stringify({ format: FORMAT, revision, size: units.length, editions }, null, 2)}\n`,
    );
  const unused = isFirst ? previous?.revision : revision;
  if (unused) rmSync(unitsPath(folder, unused), { force: true });
  return isFirst;
}
