import { ParmsError } from "@parms/common";

/** In characters. The longest real letters have about 6,000. */
export const LONGEST_QUESTION = 20_000;

export function checkQuestion(question: string): void {
  if (typeof question !== "string" || question.trim() === "")
    throw new ParmsError("invalid-input", "The question is empty.");
  if (question.length > LONGEST_QUESTION) {
    throw new ParmsError(
      "too-large",
      `The question has ${question.length} characters; the limit is ${LONGEST_QUESTION}.`,
    );
  }
}

export function checkTop(top: number, most: number): number {
  if (!Number.isInteger(top) || top < 1 || top > most) {
    throw new ParmsError(
      "invalid-input",
      `The number of results must be a whole number from 1 to ${most}, not ${typeof top === "number" ? top : JSON.stringify(top)}.`,
    );
  }
  return top;
}
