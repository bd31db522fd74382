import type { Context } from "hono";

const LOOPBACK_ADDRESS = /^(?:::1|(?:::ffff:)?127(?:\.\d{1,3}){3})$/;
const LOOPBACK_HOST = /^(?:(?:[\w-]+\.)*localhost\.?|127(?:\.\d{1,3}){3}|\[::1\])$/;

export function isLoopback(address: string): boolean {
  return LOOPBACK_ADDRESS.test(address);
}

/** Whether a Host header names this machine or one of `others`. A page that rebinds its own name to loopback names neither. */
export function hostChecker(others: readonly string[]): (host: string) => boolean {
  const withoutPort = (host: string): string => host.toLowerCase().replace(/:\d+$/, "");
  const allowed = new Set(others.map(withoutPort));
  return (host) => LOOPBACK_HOST.test(withoutPort(host)) || allowed.has(withoutPort(host));
}

/** Each of `proxies` appends the address that it heard from, so whatever stands before theirs may be forged. */
export function clientAddress(c: Context, proxies: number): string | undefined {
  const forwarded = proxies > 0 ? c.req.header("x-forwarded-for")?.split(",").at(-proxies)?.trim() : undefined;
  return forwarded || c.env?.incoming?.socket?.remoteAddress;
}
