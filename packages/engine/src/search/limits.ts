/** In characters. The longest verse has about 1,300 in the mushaf's spelling and 2,300 in the wordiest translation. */
export const LONGEST_QUERY = 4_000;
