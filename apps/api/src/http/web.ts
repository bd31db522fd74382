import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { crc32, gzip } from "node:zlib";
import { lazy, ParmsError } from "@parms/common";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from "hono/compress";
import { getMimeType } from "hono/utils/mime";
import { PAGE_HEADERS } from "./respond.ts";

type Bytes = Uint8Array<ArrayBuffer>;

interface Asset {
  bytes: Bytes;
  gzipped?: () => Promise<Bytes>;
  headers: Record<string, string>;
}

const INDEX = "index.html";
/** Vite puts a hash of their content in the names of the files in this folder. */
const HASHED = "assets/";

function readAsset(folder: string, name: string): Asset {
  const bytes = readFileSync(join(folder, name)) as Bytes;
  const type = getMimeType(name) ?? "application/octet-stream";
  return {
    bytes,
    gzipped: COMPRESSIBLE_CONTENT_TYPE_REGEX.test(type)
      ? lazy(() => promisify(gzip)(bytes) as Promise<Bytes>)
      : undefined,
    headers: {
      ...PAGE_HEADERS,
      "content-type": type,
      "cache-control": name.startsWith(HASHED) ? "public, max-age=31536000, immutable" : "no-cache",
      etag: `W/"${crc32(bytes).toString(36)}"`,
      vary: "accept-encoding",
    },
  };
}

/**
 * Serves a built single-page app, with its index.html for every path that is not a file. The files are read once,
 * so a request's path never reaches the file system, and an upgrade under a running server cannot mix two versions.
 */
export function webApp(folder: string): (c: Context, path: string) => Promise<Response> {
  if (!existsSync(join(folder, INDEX))) throw new ParmsError("not-found", `${folder} holds no ${INDEX}.`);
  const names = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, "/"))
    .filter((name) => !/(?:^|\/)\./.test(name));
  const assets = new Map(names.map((name) => [name, readAsset(folder, name)]));
  return async (c, path) => {
    const asset = assets.get(path) ?? (path.startsWith(HASHED) ? undefined : assets.get(INDEX));
    if (!asset) return c.notFound();
    const { bytes, gzipped, headers } = asset;
    if (c.req.header("if-none-match")?.includes(headers.etag)) return c.body(null, 304, headers);
    const encoding = accepts(c, { header: "Accept-Encoding", supports: ["gzip"], default: "identity" });
    if (!gzipped || encoding !== "gzip") return c.body(bytes, 200, headers);
    return c.body(await gzipped(), 200, { ...headers, "content-encoding": "gzip" });
  };
}
