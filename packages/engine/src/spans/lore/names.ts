import { lazy } from "@parms/common";
import { foldArabic } from "@parms/nlp";

const PERSONS = `آدم إدريس نوح هود إبراهيم لوط إسماعيل إسحاق يعقوب يوسف أيوب شعيب موسى هارون داوود سليمان إلياس اليسع يونس زكريا
يحيى عيسى المسيح محمد أحمد مريم عمران لقمان عزير طالوت جالوت فرعون هامان قارون آزر السامري زيد إبليس جبريل ميكال هاروت ماروت
إسرائيل القرنين الكفل يأجوج مأجوج`;

/** Peoples, places, scriptures, idols and times. */
const OTHERS = `عاد ثمود مدين سبإ قريش الروم اليهود النصارى الصابئين الصابئون المجوس إرم الأيكة الرس مصر مكة بكة يثرب بابل بدر حنين
الصفا المروة عرفات الكعبة الجودي سيناء سينين الطور طوى الأحقاف جهنم سقر لظى عدن الفردوس الزقوم سلسبيل تسنيم التوراة الإنجيل الزبور
زبور القرآن اللات العزى مناة سواع يغوث يعوق رمضان الجمعة الشعرى الشيطان الإسلام`;

const nameKinds = lazy(() => {
  const kinds = new Map<string, "person" | "name">();
  for (const name of foldArabic(PERSONS).split(/\s/)) kinds.set(name, "person");
  for (const name of foldArabic(OTHERS).split(/\s/)) kinds.set(name, "name");
  return kinds;
});

/** Whether a folded word is one of the Quran's proper names, with or without particles and a case ending. */
export function nameKind(folded: string): "person" | "name" | undefined {
  const bare = folded.replace(/^[وف]/, "");
  for (const form of [folded, bare, bare.replace(/^[بلك]/, ""), bare.replace(/^لل/, "ال")]) {
    const kind = nameKinds().get(form) ?? nameKinds().get(form.replace(/ا$/, ""));
    if (kind) return kind;
  }
  return undefined;
}
