import { stripVTControlCharacters, styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

const WIDEST = 100;
export const coloured = process.env.FORCE_COLOR
  ? process.env.FORCE_COLOR !== "0"
  : process.stdout.isTTY && process.stdout.hasColors();

/** Text from a user or a file, with the control characters that a terminal would obey made harmless. */
export function inert(text: string): string {
  return text.replace(/\r\n/g, "\n").replace(/(?![\n\t])\p{Cc}/gu, "\ufffd");
}

export function styled(style: Style, text: string): string {
  return coloured ? styleText(style, text, { validateStream: false }) : text;
}

/** Vowel marks and colour codes take no room. */
function widthOf(word: string): number {
  return stripVTControlCharacters(word).replace(/\p{M}/gu, "").length;
}

/** Breaks lines at spaces and changes nothing else. Wrapping libraries normalise Unicode, which alters the mushaf's text. */
export function wrapped(text: string, indent = 0): string {
  const margin = " ".repeat(indent);
  const room = Math.min(process.stdout.columns || WIDEST, WIDEST) - indent;
  const wrapLine = (line: string): string => {
    let used = -1;
    const pieces = line.split(" ").map((word, position) => {
      const width = widthOf(word);
      const fits = position === 0 || used + 1 + width <= room;
      used = fits ? used + 1 + width : width;
      return (position === 0 ? margin : fits ? " " : `\n${margin}`) + word;
    });
    return pieces.join("");
  };
  return text.split("\n").map(wrapLine).join("\n");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** Results go to standard output. */
export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Progress, remarks and errors go to standard error. */
export function note(text: string): void {
  process.stderr.write(`${inert(text)}\n`);
}

/** Rows of cells as aligned columns. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]?.map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  return rows
    .map((row) => inert(row.map((cell, column) => cell.padEnd(widths[column])).join("  ")).trimEnd())
    .join("\n");
}
