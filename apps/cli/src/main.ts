#!/usr/bin/env node
import { messageOf } from "@parms/common";
import { createProgram } from "./program.ts";
import { note } from "./terminal/output.ts";

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") note(`error: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

try {
  await (await createProgram(process.argv[2])).parseAsync();
} catch (error) {
  if (process.env.PARMS_DEBUG) throw error;
  note(`error: ${messageOf(error).replace(/\s*\n\s*/g, " ")}`);
  process.exitCode = 1;
}
