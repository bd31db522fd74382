import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const home = mkdtempSync(join(tmpdir(), "parms-"));
afterAll(() => rmSync(home, { recursive: true }));

/** Runs the built command, as a user would. */
function parms(args, { env, input } = {}) {
  const options = { env: { ...process.env, PARMS_HOME: home, FORCE_COLOR: "0", ...env }, encoding: "utf8", input };
  return spawnSync(process.execPath, [join(import.meta.dirname, "../dist/main.js"), ...args], options);
}

const QUESTION = ["ask", "How long should a mother breastfeed?", "--top", "3"];

test("ask prints the verse unaltered but for line breaks, with its translator and matches", () => {
  const { answers } = JSON.parse(parms([...QUESTION, "--json"]).stdout);
  const { stdout, status } = parms(QUESTION);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\d\. 2:233 {2}Al-Baqara$/m);
  expect(stdout).toContain("*breastfeed*");
  expect(stdout).toContain("— Saheeh International");
  for (const { arabic } of answers) expect(stdout.replaceAll("\n   ", " ")).toContain(arabic);
});

test("--explain names each term's origin, and marks the question index as model-written", () => {
  const { stdout } = parms(["ask", "wuzu", "--explain", "-n", "1"]);
  expect(stdout).toMatch(/\(QurTerms for "wuzu"\) in .*model-written/);
});

test("a damaged index is rebuilt", () => {
  const before = parms(QUESTION).stdout;
  for (const file of readdirSync(join(home, "indexes"))) truncateSync(join(home, "indexes", file), 1000);
  expect(parms(QUESTION)).toMatchObject({ status: 0, stdout: before });
});

test("an unwritable data folder still gives answers, and fails a pull in one line", () => {
  writeFileSync(join(home, "file"), "");
  const env = { PARMS_HOME: join(home, "file", "home"), PARMS_MIRROR: home };
  expect(parms(QUESTION, { env })).toMatchObject({ status: 0, stdout: expect.stringContaining("2:233") });
  expect(parms(["data", "pull", "qursim"], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: .*ENOTDIR.*\n$/),
  });
});

test("doubt is said, and control characters in a question never reach the terminal", () => {
  const { stdout, stderr } = parms(["ask", "How do I change a tyre?\u001b[2J", "--explain"]);
  expect(stdout).toContain("Nothing answers this well");
  expect(stdout + stderr).not.toContain("\u001b");
});

test.each([
  [["ask", ""], "empty"],
  [["ask", "-"], "the limit is", "word ".repeat(200_000)],
  [["ask", "mercy", "--edition", "en.nobody"], "No edition"],
  [["ask", "mercy", "--top", "many"], "whole number"],
  [["ask", "mercy", "--preset", "bps"], "parms data pull en.maulana"],
  [["show", "2:999"], "286 verses"],
  [["data", "pull", "nothing"], "No dataset"],
])("%j fails in one line", (args, cause, input) => {
  const { status, stdout, stderr } = parms(args, { input });
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([1, "", [expect.stringContaining(cause)]]);
});

test("data list and verify cover the tiers", () => {
  expect(parms(["data", "list"]).stdout).toMatch(/^qursim +packs +not pulled/m);
  expect(parms(["data", "verify", "thesis"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/thesis\.questions +ok/),
  });
});

test("editions takes a language's code in any case, and refuses one that it lacks", () => {
  expect(parms(["editions", "--lang", "UR"]).stdout).toContain("ur.jalandhry");
  expect(parms(["editions", "--lang", "urdu"])).toMatchObject({ status: 1, stderr: expect.stringContaining('"urdu"') });
});
