const WINDOW_MS = 60_000;
const MOST_CLIENTS = 100_000;

/** One subscriber holds a whole IPv6 /64, so its addresses count as one. */
function clientOf(address: string): string {
  if (address.includes(".")) return address.replace(/^::ffff:/i, "").replace(/:\d+$/, "");
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** Counts each client's requests in windows of a minute. The result is 0, or the seconds that the client must wait. */
export function rateLimiter(perMinute: number, now: () => number = Date.now): (address: string) => number {
  const counts = new Map<string, number>();
  let ends = 0;
  return (address) => {
    if (now() >= ends || counts.size >= MOST_CLIENTS) {
      counts.clear();
      ends = now() + WINDOW_MS;
    }
    const client = clientOf(address);
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    return count > perMinute ? Math.max(1, Math.ceil((ends - now()) / 1000)) : 0;
  };
}
