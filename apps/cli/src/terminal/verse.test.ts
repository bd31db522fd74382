import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { coloured } from "./output.ts";
import { marked } from "./verse.ts";

test("marks every match of an answer as long as an archive allows", () => {
  const spans = Array.from({ length: 200_000 }, (_, at) => ({ start: at * 10, end: at * 10 + 4 }));
  const shown = stripVTControlCharacters(marked("word then ".repeat(spans.length), spans, [], "*"));
  expect(shown === (coloured ? "word then " : "*word* then ").repeat(spans.length)).toBe(true);
});
