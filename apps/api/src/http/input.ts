import { quoted } from "@parms/common";
import type { HonoRequest } from "hono";
import { z } from "zod";
import { Refusal } from "../problems.ts";

type Fields = Record<string, unknown>;

const BOOLEANS = new Map(Object.entries({ "": true, true: true, 1: true, false: false, 0: false }));

/** How a field's texts in a URL become its type. A text that does not fit stays as it is, for the schema to refuse. */
function converterFor(field: z.ZodType): (texts: string[]) => unknown {
  const { type } = (field instanceof z.ZodOptional ? (field.unwrap() as z.ZodType) : field).def;
  if (type === "array") return (texts) => texts.flatMap((text) => text.split(",").flatMap((item) => item.trim() || []));
  if (type === "boolean") return ([text]) => BOOLEANS.get(text.toLowerCase()) ?? text;
  // A form sends the fields that were left blank too.
  const blank = field instanceof z.ZodOptional ? undefined : "";
  if (type === "number") return ([text]) => (/^-?\d+$/.test(text) ? Number(text) : text || blank);
  return ([text]) => text || blank;
}

/** Reads the fields of `schema` from a request's query and path. */
export function urlReader(schema: z.ZodObject): (request: HonoRequest) => Fields {
  const converters = new Map(Object.entries(schema.shape).map(([key, field]) => [key, converterFor(field)]));
  return (request) => {
    const fields: Fields = Object.create(null);
    for (const [key, texts] of Object.entries(request.queries()))
      fields[key] = converters.has(key) ? converters.get(key)?.(texts) : texts;
    return Object.assign(fields, request.param());
  };
}

export async function readBody(request: HonoRequest): Promise<unknown> {
  // A page of another origin can post any other type without asking first.
  if (!/^application\/json\s*(?:;|$)/i.test(request.header("content-type") ?? ""))
    throw new Refusal("wrong-type", "Send the body as application/json.");
  return request.json().catch(() => {
    throw new Refusal("invalid-input", "The body is not valid JSON.");
  });
}

export function checked(schema: z.ZodObject, input: unknown): Fields {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue.path.join(".") || "The input";
  if (issue.code === "unrecognized_keys")
    throw new Refusal(
      "invalid-input",
      `${quoted(issue.keys[0])} is not one of: ${Object.keys(schema.shape).join(", ")}.`,
    );
  if (issue.code === "too_big" && issue.origin === "string")
    throw new Refusal("too-large", `${field} is longer than the limit of ${issue.maximum} characters.`);
  const missing = issue.path.length === 1 && [undefined, ""].includes((input as Fields)[field] as string);
  throw new Refusal("invalid-input", missing ? `${field} is required.` : `${field}: ${issue.message}.`);
}
