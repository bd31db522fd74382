import { z } from "zod";

export const problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum([
      "invalid-input",
      "foreign-host",
      "not-found",
      "wrong-method",
      "missing-data",
      "too-large",
      "wrong-type",
      "rate-limited",
      "damaged-data",
      "internal",
      "unavailable",
    ]),
    detail: z.string().describe("One line that names the cause."),
    command: z.string().optional().describe("What the server's owner can run to mend it, such as pulling a pack."),
  })
  .meta({ id: "Problem", description: "A problem document (RFC 9457)." });

export type Problem = z.infer<typeof problem>;
