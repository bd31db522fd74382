import type { PageOptions } from "@parms/engine";
import type { Command } from "commander";
import { wholeNumber } from "../../options.ts";
import { counted, inert, print, printJson, styled, wrapped } from "../../terminal/output.ts";

export type PageFlags = PageOptions & { json?: boolean };

export function withPaging(command: Command, items: string, usual: number): Command {
  return command
    .option("-n, --top <n>", `how many ${items} (default: ${usual})`, wholeNumber)
    .option("--offset <n>", "how many to skip", wholeNumber)
    .option("--edition <id>", "the translation to show")
    .option("--json", "print JSON");
}

export function output<T>({ json }: PageFlags, result: T, format: (result: T) => string): void {
  if (json) printJson(result);
  else print(format(result));
}

/** A page of a whole list. */
export interface Listing<T> {
  total: number;
  offset: number;
  items: T[];
}

export function pageOf<T>(items: readonly T[], { offset = 0, top }: PageOptions, usual: number): Listing<T> {
  return { total: items.length, offset, items: items.slice(offset, offset + (top ?? usual)) };
}

/** Says which part of a list was shown, and how to get the next. */
export function pageFooter(offset: number, shown: number, total: number, noun: string): string {
  const end = offset + shown;
  if (shown === total) return styled("dim", `${counted(total, noun)}.`);
  if (shown === 0) return styled("dim", `Nothing on this page, of ${counted(total, noun)}.`);
  return styled(
    "dim",
    `${offset + 1} to ${end} of ${counted(total, noun)}.${end < total ? ` Next: --offset ${end}` : ""}`,
  );
}

const MOST_OTHERS = 8;

/** The other things that a name fits, each with the id that opens it. */
export function alsoFitting(labels: readonly string[]): string[] {
  if (labels.length === 0) return [];
  const more = labels.length > MOST_OTHERS ? `; and ${labels.length - MOST_OTHERS} more (--list)` : "";
  return [styled("dim", wrapped(inert(`Also: ${labels.slice(0, MOST_OTHERS).join("; ")}${more}.`)))];
}
