import { wordsOf } from "./affixes.ts";

/**
 * Short lists of function words and question words. General-purpose lists also drop "day", "good", "man" and
 * "right", which scripture needs, and they miss question words, which are rare in it and would weigh heavily.
 */
const STOP_WORDS: Record<string, string> = {
  am: `ነው ናቸው ነበር ላይ ውስጥ ወደ እና ወይም ግን ስለ እንደ ጋር ይህ ያ እነዚያ እርሱ እነርሱ እኔ እኛ አንተ እናንተ ሆይ ምን ምንድን ምንድነው ማን ማነው ለምን እንዴት መቼ የት ስንት`,
  az: `və bir də da ki o bu onlar onun onu ona onların onlara onları biz siz mən sən üçün ilə isə ya ey öz hər əgər olan
kimi haqqında barədə nə nədir kim kimdir necə niyə harada hansı neçə nəyə mı mi mu mü`,
  ber: `d i n a s ad ur ara ar di deg seg ɣef ɣer akked neɣ ma ay win wid wayen ayen is ik ih t ten nnsen nnwen
nne nitni kan mi acu amek ayɣer anwa anda melmi acḥal`,
  bg: `и на за е са от се ще да в във с със а по при към не че ли или но ако като това този тази тези който която което
които той тя те то ние вие аз ти ви им го ги му си тях вас беше какво какъв каква какви как защо кой коя кога къде колко`,
  bn: `এবং ও আর বা যে যা যারা সে তা তার তাঁর তারা তাদের তাদেরকে তিনি আমি আমার আমরা আমাদের তুমি তোমরা তোমাদের আপনি এই এ না থেকে
জন্য জন্যে করে করা হয় হবে আছে ছিল যদি তবে সম্পর্কে কি কী কে কারা কেন কিভাবে কীভাবে কখন কোথায় কত কোন`,
  bs: `i je su se da a u na od o za s sa iz do po pa ne ni li ili ali ako kao koji koja koje to taj ono on ona oni mi vi ja
ti im ih ga mu vam vas njih će bi biti bio sam smo što šta ko kako zašto kada kad gdje koliko`,
  cs: `a i v ve na o s se z ze k do od po pro za je jsou byl bylo jsem jsme jste že aby by ale nebo či však ne to ten ta ti
kteří který která které jenž on oni my vy já ty jim jich vám vás si co kdo jak proč kdy kde kolik jaký jaká jaké zda`,
  de: `der die das den dem des ein eine einen einem einer eines und oder aber wenn dass als auch so zu zum zur in im an am
auf aus bei mit nach von vom vor für über um ich du er sie es wir ihr man mich mir ihn ihm ihnen uns euch sich mein meine
sein seine ihre ist sind war waren wird werden wurde hat haben soll kann muss nicht doch da denn diese dieser diejenigen
was wer wen wem wie warum wieso wann wo welche welcher welches`,
  dv: `އަދި ފަހެ އެ މި އެއީ އެއުރެން އެއުރެންގެ އެއުރެންނަށް ތިޔަބައިމީހުން ތިޔަބައިމީހުންގެ ތިޔަބައިމީހުންނަށް ގެ ން އަށް ނުވަތަ އޭ ހެއްޔެވެ
ކޮބާ ކޮބައި ކީއްވެ ކިހިނެއް ކާކު ކޮން ކިތައް`,
  es: `el la los las un una unos unas lo al del de a en con por para sobre y e o u pero si no ni que se le les me te nos os
su sus mi mis tu yo ellos ella este esta esto ese eso es son era fue ser está están ha han hay debe puede
qué quién quiénes cómo cuál cuáles cuándo dónde cuánto cuántos`,
  // With the affixes that a half-space or a space sets apart from their word.
  fa: `و به که را از در است برای بر این آن با تا یا هم نیز اما ولی اگر پس چون هر من تو او ما شما آنها آنان ایشان
وی خود همان همین آنچه آنکه اینکه چه چی چرا چگونه چطور چیست کیست کجا کجاست کدام آیا درباره مورد هست هستند نیست بود بودند باشد
باشند شد شده شود شوند کرد کرده کند کنند کنم کنیم کنید دارد دارند باید نه یک
می نمی ها های هایی هایم هایت هایش هایمان هایتان هایشان ای ام ات اش ایم اید اند ی تر ترین شان تان مان`,
  fr: `le la les un une des du de au aux à en dans sur par pour avec et ou mais si ne pas que qui se ce ces cet cette ceux
je tu il ils elle elles on nous vous me te lui leur leurs son sa ses mon ma mes votre vos y t est sont était être a ont
doit peut faut quoi quel quelle quels quelles comment pourquoi quand où combien`,
  ha: `da kuma a ne ce ya ta su ku mu ka na ba yi ga daga cikin kan zuwa game shi ita suka muka suna yana yake wanda waɗanda
wannan to sai idan ko amma za zai lalle me mene menene wa wane wanene yaya ina yaushe nawa shin`,
  hi: `है हैं था थे थी हो और या के का की को से में पर ने तो ही भी जो कि न नहीं यह वह ये वे इस उस उन उनके उनकी उसके उसे उन्हें हम हमने मैं
तुम तुम्हें तुम्हारे अपने एक लिए बारे यदि अगर कर चाहिए क्या कौन क्यों कैसे कब कहाँ कितने कितना किस`,
  id: `yang dan atau di ke dari pada kepada dengan untuk bagi dalam atas oleh tentang itu ini ia dia mereka kami kita kamu aku
saya engkau nya adalah ialah akan telah sudah tidak bukan maka jika bahwa karena juga pun lah sesungguhnya
apa apakah adakah siapa siapakah bagaimana bagaimanakah mengapa kenapa kapan mana berapa`,
  it: `il lo la i gli le un uno una di del della dei degli delle a al alla ai da dal in nel nella con su sul sulla per e ed o
ma se non che si ci vi mi ti io egli essi noi voi loro suo sua questo quello coloro è sono era essere ha hanno deve può
cosa chi come perché quando dove quale quali quanto quanti`,
  ja: `の に は を が と で も へ や か な だ た て し る れ い ない から まで です ます ある いる する した れる られる である この その これ それ
こと もの あなた がた かれ ら われ わたし 私 について 何 なに なぜ どう どの どんな よう いつ どこ 誰 だれ べき ですか`,
  ko: `그 이 저 을 를 은 는 의 에 수 것 것을 것이 것은 그들 그들은 그들이 그들을 그들의 그들에게 너희 너희가 너희는 그리고 그러나 실로 대해 대하여 대한
무엇 무엇을 무엇인가 무엇인가요 무엇입니까 누구 누구인가요 누가 왜 어떻게 어떤 언제 어디 얼마나 하나요 합니까`,
  ku: `و لە کە بۆ بە ئەو ئەم ئەوە ئەوەی ئەوانە ئەوانەی ئەی من تۆ ئێمە ئێوە خۆی هەر جا تا یان بەڵام ئەگەر لەسەر لەگەڵ لێ پێ دەربارەی
ئایا چی چییە کێ کێیە چۆن بۆچی کەی کوێ چەند`,
  ml: `ഒരു ആ ഈ അത് ഇത് അവൻ അവർ അവരുടെ അവർക്ക് അവരെ നാം ഞാൻ നീ നിങ്ങൾ നിങ്ങളുടെ നിങ്ങൾക്ക് ഞങ്ങൾ എന്ന് എന്നാൽ നിന്ന് തന്നെ ആണ് കുറിച്ച്
എന്ത് എന്താണ് ആര് ആരാണ് എങ്ങനെ എന്തുകൊണ്ട് എപ്പോൾ എവിടെ എത്ര`,
  ms: `yang dan atau di ke dari daripada pada kepada dengan untuk bagi dalam atas oleh tentang mengenai itu ini ia dia mereka kami
kita kamu aku saya engkau nya adalah ialah iaitu akan telah tidak bukan maka jika bahawa kerana juga pun lah sesungguhnya
apa apakah adakah siapakah bagaimanakah mengapa bila bilakah mana berapa`,
  nl: `de het een en of maar als dat die dit deze van in op aan met voor tot te uit over door bij om naar ik jij je hij zij ze
wij we jullie gij u hem hen hun haar zich men mijn uw is zijn was waren wordt worden heeft hebben zal zullen moet kan
niet er dan ook wat wie hoe waarom wanneer waar welke hoeveel`,
  no: `og i på til av for med om fra ved en et ei den det de som at å er var har hadde blir skal vil kan må ikke men eller så
jeg du han hun vi dere dem ham oss seg sin sitt sine deres hva hvem hvordan hvorfor når hvor hvilke hvilken`,
  pl: `i a w we z ze na do od o po za dla przez nie się że aby ale lub to ten ta ci tych który która które którzy jest są był
było być on ona oni my wy ja ty im ich jego was wam co kto kim czym jak dlaczego kiedy gdzie ile czy jaki jaka jakie`,
  ps: `او د چې په ته له نه به دی دي ده و وو وي کې سره باندې لپاره دا دې دغه هغه هغوی هغو دوی تاسو مونږ موږ زه یې نو هم که یا یو اړه
څه څوک څنګه ولې کله چېرته څومره ایا کوم`,
  pt: `o a os as um uma de do da dos das em no na nos nas ao aos por pelo pela para com sobre e ou mas se não que lhe lhes me
te vos eu ele ela eles seu sua seus suas este esta isso é são era foi ser está há tem deve pode quem como qual quais
quando onde quanto quantos porque`,
  ro: `și în la de pe cu din pentru despre un o al a ai ale lui lor cel cei cea că să se nu dar sau ori dacă este e sunt era
fost fi au va vor eu tu el ea ei noi voi îi le vă care ce cine cum când unde cât câte`,
  ru: `и в во на с со к у о об от по за из для до при не ни а но или же ли бы если это этот то тот те тех который которые я ты он
она они мы вы его ее их им ему вам вас нам мне себя свой быть был была было были есть что чем кто как почему зачем когда где
сколько какой какая какие каково такое`,
  sd: `آهي آهن هو هئا کي ته جي جو جا نه کان لاءِ تي سان به پوءِ جيڪي جنهن اُن اُهي اُهو انهن هي اسان اوهان اوهين توهان يا بابت
ڇا ڇو ڪير ڪيئن ڪڏهن ڪٿي ڪيترا ڪهڙو ڪهڙي`,
  so: `iyo ama oo ee ka ku u la ah waa ma in ay uu aad waxa waxaa waxay wuxuu waxaan waxaad soo ugu kuwa kuwii ha ayaa baa
yahay tahay saabsan maxaa maxay muxuu yaa kuma sidee goorma xaggee imisa`,
  sq: `e të i së që dhe në me nga për prej mbi te u do nuk mos se por ose nëse një ai ajo ata atë atyre tij tyre ju ne unë ti
është janë ishte ka kanë po a t duhet çfarë çka kush si pse përse kur ku sa cili cila cilat`,
  sv: `och i på till av för med om från vid en ett den det de som att är var har hade blir ska skall kan måste inte men eller så
jag du han hon vi ni man dem honom oss er sig sin sitt sina deras vad vem hur varför när vilka vilken`,
  sw: `na kwa ya wa za la cha vya ni si katika kuwa kama au ila lakini ili basi hakika yeye wao sisi nyinyi mimi wewe yake wake
yao zao hao hayo hii huyu wale kuhusu je nini nani vipi gani lini wapi ngapi`,
  ta: `ஒரு அந்த இந்த அது இது அவன் அவர் அவர்கள் அவர்களுக்கு அவர்களை நான் நாம் நாங்கள் நீர் நீங்கள் உங்கள் உங்களுக்கு என்று மற்றும் மேலும் இன்னும் ஆனால்
அல்லது மீது பற்றி நிச்சயமாக வேண்டும் என்ன யார் ஏன் எப்படி எப்போது எங்கே எத்தனை எது`,
  tg: `ва ки ба аз дар бар бо барои то он ин ӯ онҳо онон ман ту мо шумо худ аст буд нест ё агар ҳам низ пас ҳар эй бораи бояд
оё чӣ чист кӣ кист чаро чӣгуна кай куҷо чанд кадом`,
  th: `และ หรือ แต่ ที่ ซึ่ง ของ ใน แก่ กับ จาก ต่อ ให้ ได้ จะ เป็น คือ มี ไม่ ก็ ว่า นั้น นี้ แล้ว การ ความ พวก เขา พวกเขา เจ้า เรา ฉัน ท่าน บรรดา ผู้ เกี่ยว
อะไร ใคร ทำไม อย่างไร อย่าง ไร เมื่อไร ที่ไหน ไหม`,
  tr: `ve veya ya ile bir bu o da de ki için gibi ama ise eğer her ben sen biz siz onlar onu ona onun onları onlara onların
size sizin bize olan olarak ey hakkında göre mı mi mu mü mıdır midir mudur müdür ne nedir neler nelerdir kim kimdir nasıl
neden niçin nerede hangi kaç`,
  tt: `вә һәм белән өчен дип да дә та тә бу ул алар аны аның аларга аларның аларны без сез мин син сезгә бер яки әгәр ий иде турында
нәрсә ни нинди кем ничек нигә кайчан кайда ничә`,
  ug: `ۋە بىلەن ئۈچۈن بىر بۇ ئۇ ئۇلار ئۇلارنىڭ ئۇلارغا ئۇلارنى ئۇنىڭ ئۇنى بىز سىلەر مەن سەن يەنى ياكى ئەگەر ئى نىڭ قا نى ھەققىدە توغرىسىدا
نېمە كىم قانداق نېمىشقا قاچان قەيەردە قانچە قايسى`,
  ur: `اور یا ہے ہیں تھا تھے تھی ہو ہوں کے کا کی کو سے میں پر نے تو ہی بھی جو جس کہ نہ نہیں یہ وہ اس ان انہیں اسے ہم تم تمہیں آپ اپنے
ایک لیے لئے بارے اگر کر گا گے گی چاہیے کیا کون کیوں کیسے کب کہاں کتنے کتنی کس`,
  uz: `va ham bilan uchun bir bu u ular uning unga uni ularning ularga ularni biz siz men sen deb agar yoki esa edi ey ila haqida
kerak nima nimadir kim qanday nega qachon qayerda qancha qaysi`,
  zh: `的 了 是 在 和 与 與 而 之 也 都 就 将 將 把 被 对 對 于 於 为 為 以 所 这 這 那 我 你 他 她 它 们 們 我们 我們 你们 你們 他们 他們 吗 嗎 呢 啊
什么 什麼 怎么 怎麼 怎样 怎樣 如何 为什么 為什麼 谁 誰 哪 哪些 关于 關於`,
};

/** The stop words of a language other than English and Arabic, as they are written. */
export function functionWords(language: string): string[] {
  return wordsOf(STOP_WORDS[language]);
}
