import { expect, it } from "vitest";
import { Resources } from "../data/resources.ts";
import { searchFeature } from "./index.ts";

const { search } = searchFeature(new Resources());
const refs = (query: string, edition?: string) =>
  search(query, { top: 6236, order: "mushaf", edition }).hits.map(({ ref }) => ref);

it.each([
  ["juz 30", "juz:30"],
  ["الجزء ٣٠", "juz:30"],
  ["Noah in surah 71", "Noah sura:71"],
  ["wolf in Surah Yusuf", "wolf sura:12"],
  ["الذئب سورة يوسف", "الذئب sura:12"],
  ["hell-fire", "hellfire"],
  ["002255", "2:255"],
  ["https://quran.com/2/255", "2:255"],
  ["موسى أو عيسى", "موسى OR عيسى"],
  ["﴿إِنَّ مَعَ الْعُسْرِ يُسْرًا﴾ [الشرح: 6]", "إِنَّ مَعَ الْعُسْرِ يُسْرًا"],
  ["قل هو الله أحد (1) الله الصمد (2)", "قل هو الله أحد الله الصمد"],
])("reads %s as %s, and says so", (typed, meant) => {
  expect(refs(meant).length).toBeGreaterThan(0);
  expect(refs(typed)).toEqual(refs(meant));
  expect(search(typed).notes.length).toBeGreaterThan(0);
});

it("never drops a filter that was typed", () => {
  expect(refs("Noah 2:1-5")).toEqual([]);
  expect(refs("Noah in surah 112")).toEqual([]);
});

it("finds British and American spellings by each other", () => {
  expect(refs("neighbour")).toEqual(refs("neighbor"));
  expect(refs("neighbour")).toContain("4:36");
  expect(refs("neighbor", "en.pickthall")).toContain("4:36");
  expect(search("honour").hits[0].match).toBe("spelling");
});

it("searches Dhivehi in both of its scripts, and Kabyle without its special letters", () => {
  expect(refs("ސުވަރުގެ", "dv.divehi")).toContain("81:13");
  expect(refs("الله edition:dv")).toContain("33:3");
  expect(refs("tazallit edition:ber")).toContain("2:238");
  expect(refs("rebbi edition:ber")).toEqual(refs("Ṛebbi edition:ber"));
});
