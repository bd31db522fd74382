import { connect } from "node:net";

export interface Load {
  /** Milliseconds for each request, over all connections: the inverse of the rate. */
  ms: number;
  /** Each request's own wait. */
  latencies: number[];
  errors: number;
}

/**
 * Sends `count` GETs over kept-alive connections, taking `paths` in turn. It works on bare sockets because
 * an HTTP client costs more than an empty route does, and would hold back the floor that we compare with.
 */
export async function load(url: string, paths: readonly string[], count: number, connections = 50): Promise<Load> {
  const { hostname, port, host } = new URL(url);
  const requests = paths.map((path) => Buffer.from(`GET ${path} HTTP/1.1\r\nHost: ${host}\r\n\r\n`));
  const latencies: number[] = [];
  let [sent, errors] = [0, 0];
  const converse = (resolve: () => void, reject: (error: Error) => void): void => {
    let [remaining, since] = [0, 0];
    const socket = connect({ host: hostname, port: Number(port), noDelay: true });
    const send = (): void => {
      if (sent >= count) return void socket.end(resolve);
      since = performance.now();
      socket.write(requests[sent++ % requests.length]);
    };
    socket.on("data", (chunk) => {
      if (remaining === 0) {
        const headEnd = chunk.indexOf("\r\n\r\n") + 4;
        const head = chunk.toString("latin1", 0, headEnd);
        if (!head.startsWith("HTTP/1.1 200")) errors++;
        remaining = headEnd + Number(/content-length: (\d+)/i.exec(head)?.[1]);
        if (Number.isNaN(remaining)) socket.destroy(new Error(`A response has no length: ${head}`));
      }
      remaining -= chunk.length;
      if (remaining !== 0) return;
      latencies.push(performance.now() - since);
      send();
    });
    socket.on("connect", send).on("error", reject);
    socket.on("close", () => reject(new Error("The server closed a connection.")));
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: connections }, () => new Promise<void>(converse)));
  return { ms: (performance.now() - start) / count, latencies, errors };
}
