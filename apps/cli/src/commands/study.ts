import type { Command } from "commander";
import { registerConcept } from "./study/concept.ts";
import { registerRelated } from "./study/related.ts";
import { registerShow } from "./study/show.ts";
import { registerTopic } from "./study/topic.ts";

export function register(program: Command): void {
  registerShow(program);
  registerRelated(program);
  registerConcept(program);
  registerTopic(program);
}
