import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import { messageOf, ParmsError } from "@parms/common";
import { type AppOptions, createApp } from "./app.ts";
import { isLoopback } from "./http/guards.ts";
import { problemResponse } from "./http/respond.ts";
import { problemWith } from "./problems.ts";

export interface ServerOptions extends AppOptions {
  /** 7786 by default; 0 takes any free one. */
  port?: number;
  /** The address to listen on. 127.0.0.1 by default. */
  host?: string;
}

export interface RunningServer {
  url: string;
  /** Stops listening, gives the requests in hand ten seconds to finish, and ends the threads. */
  close(): Promise<void>;
}

const GRACE_MS = 10_000;
/** In bytes, with the URL. Percent-encoded, the longest Arabic question fits. */
const LARGEST_HEAD = 128 * 1024;
/** Longer than the minute for which load balancers commonly reuse a connection. */
const KEEP_ALIVE_MS = 65_000;

const MALFORMED = problemWith("invalid-input", "The request is not valid HTTP. Percent-encode its URL.");
const OVERSIZED = problemWith("too-large", `The URL and headers are larger than the limit of ${LARGEST_HEAD} bytes.`);

/** What Node's parser refuses never reaches the app, and would get no problem document. */
function refuseUnparsed({ code }: NodeJS.ErrnoException, socket: Duplex): void {
  if (!code?.startsWith("HPE_") || !socket.writable) return void socket.destroy();
  const problem = code === "HPE_HEADER_OVERFLOW" ? OVERSIZED : MALFORMED;
  const body = JSON.stringify(problem);
  const headers = `Connection: close\r\nContent-Type: application/problem+json\r\nContent-Length: ${body.length}`;
  socket.end(`HTTP/1.1 ${problem.status} ${problem.title}\r\n${headers}\r\n\r\n${body}`, () => socket.destroy());
}

async function drain(server: Server): Promise<void> {
  // A kept-alive connection falls idle only after its answer, so once is not enough.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function startServer({
  port = 7786,
  host = "127.0.0.1",
  ...options
}: ServerOptions = {}): Promise<RunningServer> {
  const refuse = (cause: NodeJS.ErrnoException): never => {
    const why = cause.code === "EADDRINUSE" ? "the port is in use. Choose another with --port" : messageOf(cause);
    throw new ParmsError("unavailable", `Cannot listen on ${host}:${port}: ${why}.`, { cause });
  };
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw new ParmsError("invalid-input", `The port must be from 0 to 65535, not ${port}.`);
  // To Node, an empty host means every interface.
  if (!host.trim()) throw new ParmsError("invalid-input", "The host is empty.");
  const { address } = await lookup(host).catch(refuse);
  const checksHosts = isLoopback(address) || options.hosts !== undefined;
  const app = createApp({ ...options, hosts: checksHosts ? [host, ...(options.hosts ?? [])] : undefined });
  const listener = getRequestListener(app.fetch, { errorHandler: () => problemResponse(MALFORMED) });
  const limits = { maxHeaderSize: LARGEST_HEAD, keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: 60_000 };
  const server = createServer(limits, listener).on("clientError", refuseUnparsed);
  await once(server.listen(port, address), "listening").catch(refuse);
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      await drain(server);
      await app.close();
    },
  };
}
