import { expect, test } from "vitest";
import { divideAmongVerses } from "./ibn-kathir.ts";

test("each paragraph goes to the verse last quoted, without the quotations", () => {
  const passage = [
    "An opening.",
    "ٱللَّهُ ٱلصَّمَدُ",
    "(A (nested) rendering) on the second.",
    "كلام من غيرهما",
    "Still on it.",
  ];
  expect(divideAmongVerses(passage.join("\n"), ["قل هو الله أحد", "الله الصمد"])).toEqual([
    ["An opening."],
    [" on the second.", "Still on it."],
  ]);
});
