import type { Parms } from "@parms/engine";
import type { z } from "zod";
import type { Name } from "../paths.ts";

/** Each kind of slow work has its own thread and queue, so that it holds up no other kind. */
export type Lane = "indexes" | "models" | "searches" | "collections" | "lab";

export interface Context {
  parms: Parms;
  /** Whether sentence encoders are installed and allowed. */
  models: boolean;
}

/** One thing that the API does. Its route, its documentation, its client method and its MCP tool all come from this. */
export interface Operation<I extends z.ZodObject = z.ZodObject, O extends z.ZodObject = z.ZodObject> {
  summary: string;
  input: I;
  output: O;
  /** The field of a busy operation's result that lists verses, for quicker encoding. */
  verseList?: string;
  /** Names the operation that serves this input instead. */
  handOver?(input: z.infer<I>): Name | undefined;
  /** Names a lane for input that is slow every time. Other input leaves the main thread only to build an index. */
  lane?(input: z.infer<I>, context: Context): Lane | undefined;
  run(input: z.infer<I>, context: Context): NoInfer<z.infer<O> | Promise<z.infer<O>>>;
}

export function operation<I extends z.ZodObject, O extends z.ZodObject>(definition: Operation<I, O>): Operation<I, O> {
  return definition;
}
