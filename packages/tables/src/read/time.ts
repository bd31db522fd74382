import { quoted } from "@parms/common";

const TIME = /^\d+:\d\d:\d\d(\.\d+)?(\s?[ap]m)?$|^\d+:\d\d\s?[ap]m$|^\d[.,]\d{6,}$/i;

/**
 * A message for a reference that a spreadsheet took for a time (02:10:00, or 0.260416667 for 2:255), else undefined.
 * It cannot be undone, because 2:70 and 3:10 become the same time.
 */
export function spreadsheetTimeAdvice(text: string): string | undefined {
  if (!TIME.test(text)) return undefined;
  return `${quoted(text)} is a reference that a spreadsheet turned into a time; format the column as Text and type it again`;
}
