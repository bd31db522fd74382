import { expect, it, vi } from "vitest";
import { createProgram } from "../program.ts";

async function search(...args: string[]): Promise<string> {
  const out = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await (await createProgram("search")).parseAsync(["search", ...args], { from: "user" });
    return out.mock.calls.map(([text]) => text).join("");
  } finally {
    out.mockRestore();
  }
}

it("prints the total and a page of hits as JSON", async () => {
  const result = JSON.parse(
    await search("Noah", "sura:71", "--order", "mushaf", "--top", "2", "--offset", "1", "--json"),
  );
  expect(result).toMatchObject({ total: 3, hits: [{ ref: "71:21" }, { ref: "71:26" }] });
});

it("counts, names the translator and says how to go on", async () => {
  const text = await search("Noah sura:71", "--top", "1");
  expect(text).toMatch(/^3 verses, 3 occurrences\.[\s\S]*Saheeh International[\s\S]*2 more: add --offset 1/);
});

it("takes an excluded word, and a value whose quotes the shell removed", async () => {
  expect(await search("Noah", "-said", "sura:71", "--count")).toBe("1 verse, 1 occurrence.\n");
  expect(await search("sound:qul huwallahu ahad", "juz:30")).toContain("112:1");
});

it("suggests a spelling", async () => {
  expect(await search("mercey")).toBe("No verse matches.\nDid you mean: mercy?\n");
});
