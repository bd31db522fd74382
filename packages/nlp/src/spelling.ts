/**
 * One key for the many Latin spellings of an Arabic, Urdu, Malay or Turkish word:
 * wudu, wudoo and wudhu; zakat and zakaat; ramadan and ramadhaan.
 */
export function spellingKey(folded: string): string {
  return folded
    .replace(/ee|ie|iy(?![aeiou])/g, "i")
    .replace(/oo|ou|uw(?![aeiou])/g, "u")
    .replace(/dh/g, "d")
    .replace(/[eoqyv]/g, (letter) => "iukiw"["eoqyv".indexOf(letter)])
    .replace(/(.)\1+/g, "$1")
    .replace(/(?<=..[aiu])h$/, "");
}

/** Edits between two words, a swap of neighbours being one; `most + 1` once it is plain that there are more. */
export function editDistance(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most) return most + 1;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length || same === b.length) return Math.abs(a.length - b.length);
  if (most === 0) return 1;
  const rest = (skipA: number, skipB: number): number =>
    editDistance(a.slice(same + skipA), b.slice(same + skipB), most - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same] ? rest(2, 2) : most;
  return 1 + Math.min(swapped, rest(1, 1), rest(1, 0), rest(0, 1));
}

/** A bit for each letter that a word has. One edit changes two bits at most, which rules most words out at once. */
export function letterMask(word: string): number {
  let mask = 0;
  for (let at = 0; at < word.length; at++) mask |= 1 << (word.charCodeAt(at) % 31);
  return mask;
}
