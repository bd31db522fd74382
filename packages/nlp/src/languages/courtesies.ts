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
