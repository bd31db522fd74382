import { cbow } from "./cbow.ts";
import { eigenwords } from "./eigenwords.ts";
import { lsa } from "./lsa.ts";

/** Ways to learn term vectors from texts. They are interchangeable. */
export const LEARNERS = { lsa, cbow, eigenwords };
