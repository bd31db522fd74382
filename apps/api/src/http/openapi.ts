import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import { version } from "../../package.json";
import { OPERATIONS } from "../operations/index.ts";
import { type Name, PATHS, POSTED } from "../paths.ts";
import { problem } from "../schemas/problem.ts";

const DESCRIPTION =
  "Finds the verses of the Quran that answer a question, and gives no rulings. " +
  "Show the Arabic exactly as it comes, and name the translator wherever a translation is shown.";

const REFUSALS = {
  400: "A bad request",
  404: "No such verse, edition, concept or topic",
  409: "A pack is not installed; `command` pulls it",
  413: "Past a limit of size",
  429: "Past the limit of rate; see Retry-After",
};

function routesOf(name: Name): RouteConfig[] {
  const { summary, input, output } = OPERATIONS[name];
  const path = PATHS[name];
  const fields = (inPath: boolean): z.ZodObject =>
    z.object(Object.fromEntries(Object.entries(input.shape).filter(([key]) => path.includes(`{${key}}`) === inPath)));
  const responses: RouteConfig["responses"] = {
    200: { description: summary, content: { "application/json": { schema: output } } },
  };
  for (const [status, description] of Object.entries(REFUSALS))
    responses[status] = { description, content: { "application/problem+json": { schema: problem } } };
  const request = { params: fields(true), query: fields(false) };
  const get: RouteConfig = { method: "get", path, operationId: name, summary, request, responses };
  const body = { required: true, content: { "application/json": { schema: input } } };
  return POSTED.includes(name)
    ? [get, { ...get, method: "post", operationId: `${name}ByPost`, request: { body } }]
    : [get];
}

export type OpenApiDocument = ReturnType<OpenAPIHono["getOpenAPI31Document"]>;

export function openApiDocument(): OpenApiDocument {
  const described = new OpenAPIHono();
  for (const route of (Object.keys(PATHS) as Name[]).flatMap(routesOf)) described.openAPIRegistry.registerPath(route);
  return described.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "PARMS", version, description: DESCRIPTION },
    // Relative to the document, so that it holds wherever the app is mounted.
    servers: [{ url: "." }],
  });
}
