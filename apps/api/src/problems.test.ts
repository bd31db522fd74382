import { ParmsError } from "@parms/common";
import { expect, test } from "vitest";
import { problemOf, withoutServerPaths } from "./problems.ts";

test.each([
  new Error("ENOENT: /srv/private/file"),
  new ParmsError(
    "damaged-data",
    "qursim cannot be read (open '/srv/private/a.csv'). Check it with: parms data verify qursim",
  ),
  new ParmsError("not-found", 'No model is in "/srv/private".'),
  new ParmsError("invalid-input", "C:\\private\\questions.xml:3: no text"),
  new ParmsError("missing-data", "/private holds no model."),
])("the server's paths go to its log and not to the caller: %s", (error) => {
  const reported = [];
  const problem = problemOf(withoutServerPaths(error, { q: "fasting" }), (each) => reported.push(each.message));
  expect(JSON.stringify(problem)).not.toContain("private");
  expect(reported).toEqual([error.message]);
});

test("a missing pack gives its command", () => {
  const error = new ParmsError("missing-data", "This needs data. Run: parms data pull qurana.pron qursim");
  expect(problemOf(error)).toMatchObject({ status: 409, command: "parms data pull qurana.pron qursim" });
});
