import { Command } from "commander";
import { describe, expect, test, vi } from "vitest";
import { register } from "../study.ts";

function run(...args) {
  const printed = [];
  const stdout = vi.spyOn(process.stdout, "write").mockImplementation((text) => printed.push(text) > 0);
  const stderr = vi.spyOn(process.stderr, "write").mockImplementation(() => true);
  try {
    const program = new Command().exitOverride();
    register(program);
    program.parse(args, { from: "user" });
  } finally {
    stdout.mockRestore();
    stderr.mockRestore();
  }
  return printed.join("");
}

test("show takes a reference in several words, and names each translator", () => {
  const text = run("show", "Al-Ikhlas", "1", "-e", "en.shakir,en.pickthall", "-C", "1");
  expect(text).toMatch(/112:1[\s\S]+Shakir[\s\S]+Pickthall[\s\S]+112:2.+context/);
  expect(text).not.toContain("Sura 112");
});

test("a whole sura opens with its title and the basmala, and the Arabic is unaltered", () => {
  const [basmala, first] = JSON.parse(run("show", "1:1, 112:1", "--json")).verses.map(({ arabic }) => arabic);
  expect(run("show", "112", "--no-translation")).toMatch(
    new RegExp(`Sura 112.+\\s+${basmala}\\s+.*112:1.+\\s+${first}`),
  );
});

test("commentary is set apart under its author's name", () => {
  expect(run("show", "112:1", "--commentary", "ar.jalalayn")).toMatch(/Commentary on 112:1.+al-Suyuti.*\n.+│/);
});

describe.skipIf(!process.env.PARMS_MIRROR)("with the packs", () => {
  const withPacks = (...args) => {
    vi.stubEnv("PARMS_HOME", process.env.PARMS_TEST_PACKS_HOME);
    try {
      return run(...args);
    } finally {
      vi.unstubAllEnvs();
    }
  };

  test("a passage that covers several verses is given once, after the last", () => {
    const { verses } = JSON.parse(withPacks("show", "112", "--commentary", "en.ibnkathir", "--json"));
    expect(verses.map(({ commentary }) => commentary.length)).toEqual([0, 0, 0, 1]);
  });

  test.each([
    [["show", "1:5", "--words", "--pronouns"], /root عبد[\s\S]+means Allah/],
    [["related", "Ayat", "al-Kursi", "-n", "1"], /3:2.+strongly related in QurSim/],
    [["concept", "Moses", "-n", "2"], /1 to 2 of 360 lines. Next: --offset 2/],
    [["concept"], /3061.+Allah/],
    [["topic", "fasting"], /2:183/],
    [["topic", "prayer", "--list"], /Prayer > of Moses|Prayer times/],
  ])("%j", (args, expected) => expect(withPacks(...args)).toMatch(expected));
});
