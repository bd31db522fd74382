/** What went wrong, in terms that an app can map to an exit code or an HTTP status. */
export type ErrorCode = "invalid-input" | "not-found" | "too-large" | "missing-data" | "damaged-data" | "unavailable";

/** A failure that the user can mend. Its message is one line that names the cause. */
export class ParmsError extends Error {
  override readonly name = "ParmsError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** A user's text inside a message: quoted, on one line, and cut short. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
