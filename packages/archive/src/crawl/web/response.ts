import { MIMEType } from "node:util";
import { decodeBuffer } from "encoding-sniffer";

/** Why a page was not read. A `passing` cause, such as a server error, is worth another try. */
export class PageError extends Error {
  readonly passing: boolean;
  readonly status: number | undefined;

  constructor(reason: string, { passing = false, status }: { passing?: boolean; status?: number } = {}) {
    super(reason);
    this.passing = passing;
    this.status = status;
  }
}

/** Stops the download at the limit, which counts the bytes after decompression. */
export async function boundedBody(response: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new PageError(`larger than ${maxBytes.toLocaleString("en")} bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** An HTML response as text, decoded as a browser would unless `encoding` says otherwise. */
export async function htmlOf(response: Response, maxBytes: number, encoding?: string): Promise<string> {
  const type = response.headers.get("content-type") ?? "text/html";
  if (!/^(text\/html|application\/xhtml\+xml)\s*(;|$)/i.test(type)) throw new PageError("not an HTML page");
  return decodeBuffer(await boundedBody(response, maxBytes), {
    userEncoding: encoding,
    transportLayerEncodingLabel: new MIMEType(type).params.get("charset") ?? undefined,
    defaultEncoding: "utf-8",
    maxBytes: 16_384,
  });
}
