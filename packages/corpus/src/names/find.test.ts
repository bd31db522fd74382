import { ParmsError } from "@parms/common";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findReference, findSura, firstVerseOf, parseRange, refOf, suraInfo, VERSE_COUNT } from "../index.ts";

const verses = (ranges) => ranges.split(" ").flatMap(parseRange);
const suraOfName = (name) => {
  const found = findReference(name);
  return found?.kind === "sura" ? Number.parseInt(refOf(found.verses[0]), 10) : undefined;
};

describe("verses", () => {
  const forms = {
    "2:255": `002:255|2 255|2.255|2/255|٢:٢٥٥|۲:۲۵۵|Q2:255|[Quran 2:255]|2:255.|sura 2 verse 255|Surah:2 Ayah:255|chapter 2, verse 255|Al-Baqarah 255
      |baqara:255|al-baqarah-255|Al-Baqarah (2:255)|2:255 Al-Baqarah|QS. Al-Baqarah [2]: 255|ayah 255 of al-baqarah|The Cow 255
      |Bakara suresi 255. ayet|Сура Аль-Бакара, аят 255|البقرة ٢٥٥|سوره بقره آیه ۲۵۵|الآية 255 من سورة البقرة|Ayat al-Kursi
      |ayatul kursi|Ayetel Kürsi|Throne Verse|آية الكرسي|آیت ال کرسی|آیت‌الکرسی|Ayat al-Kursi (2:255)`,
    "2:10-15 3:1-5":
      "2:10-15, 3:1-5|2:10–15; 3:1—5|2:10-2:15 3:1 to 5|٢:١٠-١٥، ٣:١-٥|Al-Baqarah 10-15 and Ali Imran 1-5",
    "2:1 2:3 2:5-7 3:4": "2:1,3,5-7, 3:4|2:1, 2:3, 2:5-7, 2:1, 3:4",
    "2:285-286": "last two verses of Al-Baqarah|Amanar Rasul|آخر آيتين من سورة البقرة|البقرة من 285 إلى 286",
    "18:1-10": "first ten verses of surah Kahf|verses 1-10 of sura 18|al kahf 1 - 10",
    "62:9": "cuma 9|Jumma 9",
    "1:7-2:2": "1:7-2:2",
    "24:35": "Ayat an-Nur|Verse of Light|آية النور|An-Nur ayat 35",
    "113:1-114:6": "المعوذتين|Muawwidhatayn",
  };
  for (const [ranges, texts] of Object.entries(forms)) {
    test.each(texts.split(/\s*\|/))(`%s is ${ranges}`, (text) => {
      expect(findReference(text)).toEqual({ verses: verses(ranges), kind: "verses" });
    });
  }

  test("every verse, by number and by name, in any digits", () => {
    const digits = fc.constantFrom("0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹");
    const property = fc.property(fc.nat(VERSE_COUNT - 1), digits, (verse, set) => {
      const [sura, aya] = refOf(verse).split(":");
      const { name, arabicName } = suraInfo(Number(sura));
      for (const text of [`${sura}:${aya}`, `${name} ${aya}`, `سورة ${arabicName} ${aya}`]) {
        expect(findReference(text.replace(/\d/g, (digit) => set[digit]))?.verses).toEqual([verse]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test.each([
    ["2:287", "sura 2 has 286 verses"],
    ["Al-Fatihah 8", "sura 1 has 7 verses"],
    ["sura 115", "no sura 115"],
    ["2:280-300", "no verse 2:300"],
    ["Al-Baqarah 3:5", "is sura 2, not 3"],
  ])("%s does not exist", (text, cause) => {
    expect(() => findReference(text)).toThrow(
      expect.objectContaining({ code: "not-found", message: expect.stringContaining(cause) }),
    );
  });
});

describe("suras", () => {
  test("each by its Latin and Arabic name, alone and after the word sura", () => {
    for (let sura = 1; sura <= 114; sura++) {
      const { name, arabicName, verses } = suraInfo(sura);
      for (const text of [name, name.toUpperCase(), `Surat ${name}`, arabicName, `سورة ${arabicName}`]) {
        const found = findReference(text);
        expect([text, found?.kind, found?.verses[0], found?.verses.length]).toEqual([
          text,
          "sura",
          firstVerseOf(sura),
          verses,
        ]);
      }
    }
  });

  test.each([
    [2, "Baqra|Al Baqoroh|Bakara|Suratul Baqarah|Surah The Cow|سورۃ البقرۃ|بقره"],
    [3, "Aal-e-Imran|Ali 'Imran|Āl ʿImrān|ال عمران"],
    [17, "Al-Isra|Bani Isra'il|Bani Israel|بنی اسرائیل"],
    [26, "Ash-Shu'ara|Asy Syu'ara'|Şuara"],
    [36, "Ya-Sin|Yaseen|Yasin Sharif|Surah e Yaseen|یٰسٓ|ياسين"],
    [40, "Ghafir|Mu'min|Momin|المؤمن"],
    [23, "Mominoon|Al Mukminun"],
    [41, "Ha Meem As-Sajdah|Fushshilat|حم السجدہ"],
    [42, "Ash-Shura|Asy Syura|Şura"],
    [46, "الاحقاف|Ahkaf"],
    [48, "Al-Fath|Fatah|Fetih"],
    [74, "Al-Muddaththir|Mudassir|Al Muddatstsir|Müddessir"],
    [108, "kausar|Al Kautsar|Kevser"],
    [105, "Surah Feel|Al-Fīl"],
  ])("sura %i is spelt in many ways", (sura, names) => {
    expect(names.split("|").filter((name) => suraOfName(name) !== sura)).toEqual([]);
  });

  test("several make a list or a range", () => {
    for (const text of ["113-114", "113, 114", "Al-Falaq and An-Nas", "سورة الفلق وسورة الناس"]) {
      expect(findReference(text)).toEqual({ verses: verses("113:1-114:6"), kind: "sura" });
    }
  });

  test("a field for a sura takes parts of names, titles and everyday words", () => {
    expect(["عمران", "imran", "cow", "The Cave", "room", "Joseph", "٧١", "sura 9"].map(findSura)).toEqual([
      3, 3, 2, 18, 30, 12, 71, 9,
    ]);
    expect(["aaa", "", "115", "Allah", "Al-An", "constructor"].map(findSura)).toEqual(new Array(6).fill(undefined));
  });
});

test.each(
  `|aaa|Allah|الله|Noah|father|moon|casa|comme|oleh|себе|sad|women|surah|verse|the jinn|أليس|والفجر|الشمس والقمر|Yusuf and Maryam|Muhammad in the Quran
  |الطلاق في القرآن|19 in the Quran|What is Ayat al-Kursi?|Who wrote 2:255|hajj verses|room 5|3 talaq|Hajj 2024|fajr 5:30|5:30 pm|786
  |9/11/2001|John 3:16|Tobit 4:15|Noah sura:71|Maryam sura:19|sura:19 Maryam`.split(/\s*\|/),
)("%j is not a reference", (text) => expect(findReference(text)).toBeUndefined());

test("any jumble of a reference's pieces gives real verses, nothing, or a clear refusal", () => {
  const piece = fc.constantFrom(
    ..."2 7 114 300 0 : - , . ( ] sura verse of Quran last two Al-Baqarah يس و ٣ Kursi ayat ?".split(" "),
    " ",
  );
  const property = fc.property(fc.array(piece, { maxLength: 9 }), fc.constantFrom("", " "), (pieces, gap) => {
    try {
      const found = findReference(pieces.join(gap));
      return !found || (found.verses.length > 0 && found.verses.every((verse) => verse >= 0 && verse < VERSE_COUNT));
    } catch (error) {
      return error instanceof ParmsError && !/NaN|undefined/.test(error.message);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 20_000 });
});
