import fc from "fast-check";
import { expect, test } from "vitest";
import { verseListEncoder } from "./encode.ts";

test("any list is encoded as JSON.stringify would, though its references repeat with other texts", () => {
  const text = fc.string({ unit: "binary" });
  const translation = fc.record({ edition: fc.constantFrom("en.a", "ur.b"), text });
  const item = fc.record(
    { ref: fc.constantFrom("1:1", "1:2"), arabic: text, translation, note: text },
    { requiredKeys: [] },
  );
  const result = fc.record({ question: text, answers: fc.array(item) }, { requiredKeys: ["answers"] });
  const encode = verseListEncoder();
  fc.assert(
    fc.property(result, (value) => {
      for (const _ of [1, 2])
        expect(JSON.parse(encode(value, "answers").toString())).toEqual(JSON.parse(JSON.stringify(value)));
    }),
    { seed: 1 },
  );
});
