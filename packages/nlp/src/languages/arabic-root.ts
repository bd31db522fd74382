/** Word patterns, the more telling first within each length. A dot stands for a letter of the root. */
const PATTERNS = `است..ا. است.... ان..ا. ا.ت.ا. [ايتنم]ست... [يتنم]ت.ا.. م.ا.ي. ا.ا.ي. ...ياء ا...اء
[ايتنم].ت.. ا..ا. م..و. م..ا. م..ي. ت..ي. [ميتن].ا.. [يمت]ت... [ايم]ن... ..اء. .وا.. ...اء .ا.و. ا.ا..
.ا.. ..و. ..ي. ..ا. م... ا... ي... ت... ن... ...ت ...ك [بلفكس]...`
  .split(/\s/)
  .map((pattern) => `^${pattern.replaceAll(".", "(.)")}$`);

let compiled: RegExp[] | undefined;

function byPattern(stem: string): string | undefined {
  compiled ??= PATTERNS.map((pattern) => new RegExp(pattern));
  for (const pattern of compiled) {
    const letters = pattern.exec(stem);
    if (letters) return letters.slice(1).join("");
  }
  return undefined;
}

function strip(stem: string): string {
  if (stem.length <= 3) return stem;
  const bare = stem.length > 4 ? stem.replace(/^(?:[سل](?=[يتن]...)|[بلفك](?=[امت]....))/, "") : stem;
  const root = byPattern(bare);
  if (root) return root;
  const shorter = bare.replace(/(?:تمو?|[تكو])$/, "");
  if (shorter !== bare) return strip(shorter);
  return /^[بلفكايتنم]/.test(bare) ? strip(bare.slice(1)) : bare;
}

/**
 * The likely root of a light stem, found by its pattern and without a dictionary. Weak letters
 * change from form to form (قال, يقول, قيل), so they are all written alike.
 */
export function guessRoot(stem: string): string | undefined {
  if (stem === "الله" || !/^[ء-ي]{2,12}$/.test(stem)) return undefined;
  return strip(stem)
    .replace(/^ء/, "ا")
    .replace(/(?<=.)[اويء]/g, "و");
}
