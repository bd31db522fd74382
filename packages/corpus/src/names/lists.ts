// Latin names are written as spelling.ts describes. A star marks a name that is an everyday word or only a part of
// a name, and so counts only after "sura" or in a field that takes a sura.

/** The 114 suras in order. Their usual Arabic names come from `quran-meta`. */
export const SURAS = `fAtiha umm-kitAb umm-qurAn hamd* fAtihat-kitAb ام_الكتاب* ام_القران الحمد* فاتحة_الكتاب
baqara
Al-imrAn imrAn
nisA
mAida
anAm inAm*
arAf
anfAl
tawba barAa براءة*
yUnus
hUd
yUsuf
rad radu
ibrAhIm
hijr
nahl
isrA banI-isrAIl banU-isrAIl isrAIl* subhAn* بني_اسرائيل اسرائيل* سبحان* اسرى*
kahf
maryam
TAhA طاها
anbiyA
hajj
muminUn mukminUn muminIn* المؤمنين*
nUr
furqAn
shuarA
naml
qaSaS
ankabUt
rUm
luqmAn
sajda alif-lAm-mIm-sajda الم_السجدة
ahzAb
sabA
fATir malAika* الملائكة*
yAsIn ياسين يسين
SAffAt
SAd suAd* صاد
zumar
ghAfir mumin mukmin المؤمن
fuSSilat hA-mIm-sajda hA-mIm* حم_السجدة حم_سجدة
shUrA
zukhruf
dukhAn
jAthiya
ahqAf
muhammad qitAl* القتال*
fat.h
hujurAt
qAf قاف
dhAriyAt
TUr
najm
qamar
rahmAn الرحمان
wAqia
hadId
mujAdila
hashr
mumtahana
Saff
jumua
munAfiqUn munAfiqIn* المنافقين*
taghAbun
TalAq
tahrIm
mulk tabArak تبارك*
qalam nUn* ن* نون*
hAqqa
maArij
nUh
jinn
muzzammil
muddaththir
qiyAma قيامت
insAn dahr الدهر هل_اتى*
mursalAt
nabA amma* عم*
nAziAt
abasa abas
takwIr
infiTAr
muTaffifIn muTaffifUn taTfIf التطفيف
inshiqAq
burUj
TAriq
alA
ghAshiya
fajr
balad
shams
layl اليل
DuhA zuhA waD-DuhA والضحى*
sharh inshirAh alam-nashrah الانشراح الم_نشرح*
tIn
alaq iqra* اقرا*
qadr
bayyina
zalzala zilzAl الزلزال
AdiyAt
qAria
takAthur
aSr
humaza
fIl
quraysh
mAUn
kawthar
kAfirUn kAfirIn* الكافرين*
naSr
masad lahab tabbat اللهب تبت*
ikhlAS tawhId* التوحيد*
falaq
nAs`;

/** Common English titles beside the one in `quran-meta`. */
export const TITLES =
  "1 opener,2 heifer,3 family of imran,5 table spread,6 livestock,10 jonah,16 bees,17 children of israel,27 ants," +
  "28 story,33 confederates,35 creator,48 conquest,49 rooms,55 merciful,55 most merciful,67 kingdom,67 dominion," +
  "76 human,89 dawn,93 morning brightness,94 relief,97 power,97 decree,103 time,110 help,112 purity,113 daybreak,114 people";

/** Verses known as "Ayat al-…" or "the … verse": the reference, then what fills the gap. */
export const NAMED_VERSES = `2:255 kursI الكرسي throne trone
2:177 birr البر
2:282 dayn mudAyana الدين المداينة debt
3:61 mubAhala المباهلة
4:11-12 mawArIth المواريث
4:176 kalAla الكلالة
5:3 ikmAl الاكمال
5:6 wuDU الوضوء
5:55 wilAya الولاية ولايت
5:67 tablIgh التبليغ
9:5 sayf السيف sword
21:87 karIma
24:35 nUr النور light
33:33 taThIr التطهير purification
33:53 hijAb الحجاب
42:23 mawadda المودة مودت`;

/** Passages with a name of their own: the ranges, then the names. */
export const NAMED_PASSAGES = `2:285-286 Amana-rasUl Amana-rasUlu khawAtIm-baqara خواتيم_البقرة خواتيم_سورة_البقرة
2:1-3:200 zahrAwAn الزهراوان الزهراوين
113:1-114:6 muawwidhatayn muawwidhatAn المعوذتان المعوذتين
112:1-114:6 muawwidhAt المعوذات threequls 3quls
109:1-6,112:1-114:6 fourquls fourqul 4quls 4qul chArqul چار_قل`;

/** English words and names that are also loose spellings of a sura's name. */
export const EVERYDAY_WORDS = `abase abuse abyss ambo assure astor bald bold case chore coma come comet comma commie cootie cote
doha erred essen facer father feel folk footer gaffer gofer goose hake hood hookah hooke ions josue karat korah kore korea massed
meade moon mossad nasser nebo ness nosher obese ones onus redo room sabah sarah schemas schemes shed shod shore sore soreness
sureness teen thereat thor tobit tour usaf wake woke shames`;
