import { createWriteStream, existsSync, renameSync, rmSync } from "node:fs";
import { extname } from "node:path";
import { type Archive, EXPORT_FORMATS, type ExportFormat, exportPieces } from "@parms/archive";
import { ParmsError, temporaryPath } from "@parms/common";

export interface ExportOptions {
  /** By default, the file's extension. */
  format?: ExportFormat;
  /** Replaces the file if it exists. */
  force?: boolean;
}

/** The file appears whole or not at all. */
export async function exportToFile(archive: Archive, path: string, options: ExportOptions = {}): Promise<void> {
  const format = EXPORT_FORMATS.find((known) => known === (options.format ?? extname(path).slice(1).toLowerCase()));
  if (!format) throw new ParmsError("invalid-input", `${path}: the format must be one of ${EXPORT_FORMATS.join(", ")}`);
  if (existsSync(path) && !options.force) throw new ParmsError("invalid-input", `${path} exists; --force replaces it`);
  const { pipeline } = await import("node:stream/promises");
  const temporary = temporaryPath(path);
  try {
    await pipeline(exportPieces(archive, format), createWriteStream(temporary, { highWaterMark: 2 ** 20 }));
    renameSync(temporary, path);
  } catch (error) {
    if (error instanceof ParmsError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new ParmsError("unavailable", `${path} cannot be written (${code === "ENOENT" ? "no such folder" : code})`);
  } finally {
    rmSync(temporary, { force: true });
  }
}
