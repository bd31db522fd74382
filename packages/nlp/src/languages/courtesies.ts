const COURTESIES: Record<string, string> = {
  en: `assalamu alaikum, assalamualaikum, as salamu alaikum, assalam o alaikum, salam alaikum, salamu alaikum, asalam alikum,
wa rahmatullah, wa rahmatullahi, wa barakatuh, wa barakatuhu, jazakallah, jazak allah, jazakallahu, jazakum allah, khair, khairan,
bismillah, alhamdulillah, al hamdu lillah, praise be to allah, inshallah, in sha allah, insha allah, god willing, mashallah,
may allah reward you, may allah reward you with good, may allah bless you, may allah have mercy on him, may allah be pleased with him,
may allah be pleased with her, may allah be pleased with them, peace be upon him, peace be upon them, peace be upon you,
peace and blessings be upon him, peace and blessings of allah be upon him, blessings and peace of allah be upon him,
may he be exalted, glorified and exalted, almighty, pbuh, swt, saws, dear, dear brother, dear brothers, dear sir, dear scholar, sheikh, shaykh,
hello, hi, please, kindly, thank you, thanks, in advance, regards, my question, question, questions, answer, reply, advise, advice, explain,
clarify, tell me, let me know, i want to know, i would like, i would like to know, i hope, i heard, i have heard, i read, wondering,
quran say, quran says, according to the quran, in the quran, in the holy quran, from the quran, quran and sunnah, in islam, islam say,
verse, verses, surah, mention, mentioned, evidence, meaning, meant, ruling, what is the ruling`,
  ar: `السلام عليكم, السلام عليكم ورحمة الله, وبركاته, جزاكم الله خيرا, جزاك الله خيرا, بارك الله فيكم, صلى الله عليه وسلم, عليه السلام,
عليها السلام, عليهم السلام, عليه الصلاة والسلام, رضي الله عنه, رضي الله عنها, رضي الله عنهم, عز وجل, جل وعلا, سيدنا, السيدة, فضيلة الشيخ, أرجو,
أفيدونا, سؤالي, شكرا, في القرآن, في القرآن الكريم, من القرآن, القرآن الكريم, ذكر القرآن, تحدث القرآن, أشار القرآن, اذكر, اذكرها, الآية,
آية, الآيات, الآيتين, آيتين, الآية الكريمة, الدليل, دليل, الدالة, دلت, تدل, يدل, المعنى, معنى, المقصود, وردت, ورد, ذكرت, المذكورة, تشير, تتحدث, سورة`,
};

/** Greetings, blessings and the phrases that frame a question, which say little of its subject. */
export function courtesies(language: string): string[] {
  return COURTESIES[language]?.split(/,\s/) ?? [];
}

const LIGHT_WORDS: Record<string, string> = {
  en: `will all across after against along already always among another anyone anybody anything around away back before between during
either else ever every everyone everything few first further get gets go goes went gone got however instead last least less let like many more
most much never next none nothing now often once one two three others perhaps quite rather really say says said see seem several since someone
somebody something sometimes soon still sure take tell therefore thus together towards use used want way well whatever whenever within without yes
come came know ask able regarding concerning make put give keep find think try need happen start thing person people time case matter situation
issue problem order reason fact kind type part lot recently currently actually especially usually ago etc mr please note call certain
permissible allowed permitted ok okay correct true right wrong possible islam islamic muslim allah god al ibn`,
  ar: `قال يقول قوله قالوا يجوز حكم يجب يمكن شيء أمر ذكر بين بعد قبل دون أكثر أحد إحدى نفس مثل خلال حول عدم وجود يوجد سبب طريقة كيفية
أنواع نوع الله الإسلام المسلم الإنسان الناس الشخص المرء العبد كم كلما لأن لأنه لكي كي وإن ولو بأن أنك لذلك كذلك هكذا ذا ذي ذات فقط جدا دائما`,
};

/** Words that are no stop words, but that fill out questions on any subject. Their weight is fitted. */
export function lightWords(language: string): string {
  return LIGHT_WORDS[language] ?? "";
}
