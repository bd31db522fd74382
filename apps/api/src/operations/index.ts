import type { z } from "zod";
import type { Name } from "../paths.ts";
import * as collections from "./collections.ts";
import * as find from "./find.ts";
import * as lab from "./lab.ts";
import type { Operation } from "./operation.ts";
import * as read from "./read.ts";
import * as study from "./study.ts";

const all = { ...find, ...read, ...study, ...collections, ...lab };

export type Input<N extends Name> = Parameters<(typeof all)[N]["run"]>[0];
export type Output<N extends Name> = z.infer<(typeof all)[N]["output"]>;

export const OPERATIONS: Record<Name, Operation> = all;
