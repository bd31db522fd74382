const NAMED =
  /(?:questions?|fatw[ae]+s?|answers?)\s*\(?(?:nos?\b\.?|numbers?|#)|(?:سؤال|سوال|فتوى|فتوای?|پرسش|فتاوى|أسئلة)\s*(?:رقم|شمارهٔ?)/gi;
const NUMBERS = /^(?:[\s.:,،()#&و]|and|[\d٠-٩۰-۹])+/;
const REACH = 80;

function latinDigits(text: string): string {
  // Both Arabic blocks of digits start at a multiple of 16.
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** An id as a number that answers can mention, or 0. */
export function numberOf(id: string): number {
  return /^\d{1,9}$/.test(id) ? Number(id) : 0;
}

/** The entries that an answer refers its reader to: "see questions no. 12 and 34". */
export function mentionedNumbers(answer: string): number[] {
  const numbers = new Set<number>();
  for (const { index, 0: words } of answer.matchAll(NAMED)) {
    const after = answer.slice(index + words.length, index + words.length + REACH).split("\n")[0];
    for (const digits of latinDigits(NUMBERS.exec(after)?.[0] ?? "").match(/\d+/g) ?? []) numbers.add(numberOf(digits));
  }
  numbers.delete(0);
  return [...numbers];
}
