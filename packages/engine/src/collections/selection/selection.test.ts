import { expect, test } from "vitest";
import { openParms } from "../../index.ts";

const QUESTION = "Using an inhaler while fasting\nDoes an asthma inhaler break the fast in Ramadan?";
const DIRECT =
  "Using an asthma inhaler does not break the fast in Ramadan, because the spray goes to the lungs and is not food.";
const OTHERS = [
  "A daughter inherits half of the estate when she is the only child.",
  "Zakat is due on gold after a year.",
];

test("labels do not depend on the candidates' order", async () => {
  const label = async (candidates) => (await openParms().labelAnswers(QUESTION, candidates)).map((each) => each.label);
  expect(await label([DIRECT, ...OTHERS])).toEqual(["direct", "irrelevant", "irrelevant"]);
  expect(await label([...OTHERS, "", DIRECT])).toEqual(["irrelevant", "irrelevant", "irrelevant", "direct"]);
  expect(await label([DIRECT])).toEqual(["direct"]);
  expect(await label(OTHERS)).toEqual(["irrelevant", "irrelevant"]);
  await expect(label(Array(101).fill(DIRECT))).rejects.toMatchObject({ code: "too-large" });
});
