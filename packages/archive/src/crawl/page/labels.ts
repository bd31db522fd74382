import type { Part } from "../recipe/recipe.ts";

function labelPattern(label: string): string {
  const escaped = label.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  // Sites put a space before a colon on some pages and not on others.
  return escaped.replace(/(\\s\+)?:$/, "[^\\S\\n]*:");
}

/** The first of the labels that the text has: best at the start of a line, else at the start of a word. */
function findLabel(text: string, labels: readonly string[]): RegExpExecArray | undefined {
  for (const start of ["^[\\p{Cf}]*", "(?<![\\p{L}\\p{M}])"]) {
    for (const label of labels) {
      const match = new RegExp(start + labelPattern(label), "mu").exec(text);
      if (match) return match;
    }
  }
  return undefined;
}

/** The text between a part's labels. With no `after` label on the page there is none. */
export function betweenLabels(text: string, { after = [], before = [] }: Part): string {
  const opening = findLabel(text, after);
  if (after.length > 0 && !opening) return "";
  const rest = opening ? text.slice(opening.index + opening[0].length) : text;
  return rest.slice(0, findLabel(rest, before)?.index).trim();
}

/** Cuts a text before each line that opens a new question with an answer of its own. */
export function exchangesIn(text: string, question: Part, answer: Part): string[] {
  const opens = (labels: readonly string[] = []): RegExp =>
    new RegExp(`^\\p{Cf}*(${labels.slice(0, 1).map(labelPattern).join("") || "(?!)"})`, "u");
  const [asks, answers] = [opens(question.after), opens(answer.after)];
  const lines = text.split("\n");
  const starts = [0];
  let [isAnswered, asked] = [false, -1];
  lines.forEach((line, at) => {
    if (isAnswered && asks.test(line)) asked = at;
    if (!answers.test(line)) return;
    if (asked >= 0) starts.push(asked);
    [isAnswered, asked] = [true, -1];
  });
  return starts.map((start, at) => lines.slice(start, starts[at + 1]).join("\n"));
}
