import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch } from "../testing/scratch.ts";
import { Archive } from "./archive.ts";
import { addEntry, correctEntry, removeEntries } from "./edit.ts";
import { collectionFolder, collectionNames } from "./location.ts";

describe("names", () => {
  it.each(["", "..", "../x", "a/b", "a\\b", ".a", "a.", "a b", "nul", "x".repeat(61)])("refuses %j", (name) => {
    expect(() => collectionFolder("/home", name)).toThrow("cannot name a collection");
  });

  it("takes any script and ignores letter case", () => {
    expect(collectionFolder("/home", "فتاوى-Ibn.Baz")).toBe(join("/home/collections/فتاوى-ibn.baz"));
  });

  it("keeps a corpus's name from an archive", () => {
    const { home, open } = scratch();
    open();
    mkdirSync(collectionFolder(home, "bible"));
    writeFileSync(join(collectionFolder(home, "bible"), "corpus.json"), "{}");
    expect(() => new Archive(home, "bible", { create: true })).toThrow("is a parallel corpus");
    expect(() => new Archive(home, "other")).toThrow("No archive is named");
    expect(collectionNames(home)).toEqual(["a", "bible"]);
  });
});

describe("Archive", () => {
  it("shows each change to another connection, under a new revision", () => {
    const { home, open } = scratch();
    const revisions = new Set([open().revision()]);
    const reader = new Archive(home, "a");
    addEntry(open, { id: "7", question: "Q\0?", answer: "<p>A</p>", source: "https://example.org/7" });
    revisions.add(reader.revision());
    expect(reader.get("7")).toMatchObject({ question: "Q?", answer: "A" });
    correctEntry(open(), "7", { answer: "B", source: "" });
    revisions.add(reader.revision());
    expect(reader.at(1)).toEqual({ key: 1, id: "7", question: "Q?", answer: "B", categories: [] });
    removeEntries(open(), ["7", "7"]);
    revisions.add(reader.revision());
    expect([revisions.size, reader.size(), [...reader.entries()]]).toEqual([4, 0, []]);
  });

  it("refuses a bad edit and changes nothing", () => {
    const { open } = scratch();
    addEntry(open, { id: "1", question: "Q", answer: "A" });
    const revision = open().revision();
    expect(() => addEntry(open, { id: "1", question: "Other", answer: "A" })).toThrow("is taken");
    expect(() => addEntry(open, { question: "Q", answer: " A " })).toThrow("already has");
    expect(() => addEntry(open, { question: "R", answer: "A", source: "javascript:x" })).toThrow("not an http");
    expect(() => correctEntry(open(), "1", { answer: "" })).toThrow("answer is empty");
    expect(() => removeEntries(open(), ["1", "2"])).toThrow('no entry "2"');
    expect([open().revision(), open().size()]).toEqual([revision, 1]);
  });

  it("refuses an entry past the limit", () => {
    const { open } = scratch();
    open().connection.run("UPDATE state SET size = 600000");
    expect(() => addEntry(open, { question: "Q", answer: "A" })).toThrow("the limit is 600,000 entries");
  });

  it("names a later format and a damaged file", () => {
    const { home, open } = scratch();
    open().connection.run("PRAGMA user_version = 2");
    expect(() => new Archive(home, "a")).toThrow("has format 2");
    mkdirSync(collectionFolder(home, "b"));
    writeFileSync(join(collectionFolder(home, "b"), "archive.sqlite"), "not a database ".repeat(100));
    expect(() => new Archive(home, "b")).toThrow("is damaged");
  });
});
