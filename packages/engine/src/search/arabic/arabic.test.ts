import { describe, expect, it } from "vitest";
import { Resources } from "../../data/resources.ts";
import { searchFeature } from "../index.ts";

function helpers(home?: string) {
  const { search } = searchFeature(new Resources({ home }));
  const hits = (query: string) => search(query, { top: 6236 }).hits;
  const refs = (query: string, ...kinds: string[]) =>
    hits(query).flatMap(({ ref, match }) => (kinds.length === 0 || kinds.includes(match) ? ref : []));
  return { hits, refs };
}

describe("in the base tier", () => {
  const { hits, refs } = helpers();

  it.each([
    ["الصلاة", "الصلوة ٱلصَّلَوٰةَ الصلوٰۃ الصلاه"],
    ["السماوات", "السموات السموت ٱلسَّمَٰوَٰتِۖ"],
    ["الآخرة", "الاخرة ٱلْءَاخِرَةِ"],
    ["مسئولا", "مسؤولا"],
    ["يسألونك", "يسئلونك يسالونك یسئلونک"],
    ["داوود", "داود"],
    ["شيء", "شئ شيئ"],
    ["موسى", "موسي موسیٰ مـــوسى"],
    ["الجنة", "الجنت الجنۃ"],
    ["الزنى", "الزنا"],
    ["هؤلاء", "هؤلا"],
    ["تقربوا", "تقربو"],
    ["الرؤيا", "الرويا"],
    ["إسرائيل", "اسراييل"],
    ["آتاكم", "ءاتاكم"],
    ["الله", "ﷲ اللہ ﺍﻟﻠﻪ"],
  ])("finds %s however it is spelt", (common, others) => {
    const wanted = refs(common, "exact").sort();
    expect(wanted.length).toBeGreaterThan(0);
    for (const other of others.split(" ")) expect(refs(other, "exact").sort(), other).toEqual(wanted);
  });

  it("reads the basmala's sign, and the usual slip for إن شاء الله", () => {
    expect(refs("﷽").slice(0, 2)).toEqual(["1:1", "27:30"]);
    expect(refs("انشاء الله", "exact")).toEqual(expect.arrayContaining(["12:99", "18:69"]));
  });

  it("puts the word that was typed before its look-alikes", () => {
    expect(refs("الهدي", "exact", "affix").sort()).toEqual(["2:196", "48:25", "5:2", "5:97"]);
    expect(refs("الهدي", "spelling")).toContain("2:120");
    expect(refs("الكتب")[0]).toBe("21:104");
    expect(refs("الم", "exact")).toHaveLength(6);
    expect(refs("ويبصط").slice(0, 1)).toEqual(["2:245"]);
    expect(refs("ويبسط")).toContain("2:245");
  });

  it("tells words apart by the vowels that were typed", () => {
    expect(refs("الْجِنَّة", "exact")).toContain("114:6");
    expect(refs("الْجَنَّة", "exact")).not.toContain("114:6");
  });

  it.each([
    ["الغيب", "2:3"],
    ["الملائكة", "2:34"],
    ["رحمة", "2:105"],
    ["هدى", "6:90"],
    ["نلزم", "11:28"],
    ["الله", "21:57"],
  ])("finds %s with its particles in %s", (word, ref) => {
    expect(refs(word, "exact", "affix")).toContain(ref);
  });

  it("takes no letter of a word for a particle", () => {
    expect(refs("عد", "affix")).not.toContain("30:6");
    expect(refs("فى", "exact")).toContain("2:10");
  });

  it.each([
    ["ياأيها المزمل", "73:1"],
    ["يأيها المدثر", "74:1"],
    ["يَٰهُودُ", "11:53"],
    ["يبنؤم", "20:94"],
    ["إياك نعبد و إياك نستعين", "1:5"],
    ["إني عبدالله", "19:30"],
    ["ال هدهد", "27:20"],
    ["قلهواللهأحد", "112:1"],
    ["أين ما تولوا", "2:115"],
    ["وإن مع العسر يسرا", "94:5"],
    ['"ان ربك لبالمرصاد"', "89:14"],
  ])("finds %s, joined, split or misremembered", (query, ref) => {
    expect(refs(query)[0]).toBe(ref);
  });

  it("follows a fragment into the next verse", () => {
    expect(refs("قل أعوذ برب الفلق من شر ما خلق")).toEqual(["113:1", "113:2"]);
  });

  it("names the pack that roots need", () => {
    expect(() => hits("root:رحم")).toThrow(/parms data pull/);
  });
});

describe.skipIf(!process.env.PARMS_MIRROR)("with the morphology pack", () => {
  const { hits, refs } = helpers(process.env.PARMS_TEST_PACKS_HOME);

  it("ranks the word, then its lemma, then its root", () => {
    const kinds = hits("يعلمون").map(({ match }) => match);
    expect(kinds.filter((kind, at) => kind !== kinds[at - 1])).toEqual(["exact", "affix", "lemma", "root"]);
    expect(refs("وقى", "lemma")).toContain("2:201");
  });

  it("takes a root as people write it", () => {
    for (const root of ["ر ح م", '"ر-ح-م"', "الرحيم"]) expect(refs(`root:${root}`)).toEqual(refs("root:رحم"));
    expect(refs("root:امن")).toEqual(refs("root:ءمن"));
    expect(refs("root:رب")).toEqual(refs("root:ربب"));
    expect(refs("root:رحم")).toHaveLength(313);
  });

  it("keeps lemmas apart", () => {
    expect(refs("lemma:كتاب")).toContain("2:2");
    expect(refs("lemma:كتب")).not.toContain("2:2");
    expect(refs("lemma:صلاة")).toContain("23:2");
  });

  it("applies a part of speech to the word beside it", () => {
    expect(refs("root:خلق pos:verb sura:96").sort()).toEqual(["96:1", "96:2"]);
    expect(refs("pos:noun root:خلق sura:96")).toEqual([]);
    expect(refs("ذهب pos:N")).not.toContain("2:17");
    expect(refs("pos:verb sura:112").sort()).toEqual(["112:1", "112:3", "112:4"]);
  });
});

it.skipIf(!process.env.PARMS_MIRROR)("finds the mushaf's own spelling of a root behind a prefix", () => {
  expect(helpers(process.env.PARMS_TEST_PACKS_HOME).refs("يبصط")[0]).toBe("2:245");
});
