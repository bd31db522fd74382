import { html } from "hono/html";
import type { OpenApiDocument } from "./openapi.ts";

type Markup = ReturnType<typeof html>;

/** The parts of JSON Schema and OpenAPI that the reference shows. */
interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  example?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

interface Route {
  operationId: string;
  summary: string;
  parameters?: { name: string; in: string; required: boolean; schema: Schema }[];
  responses: { 200: { content: { "application/json": { schema: Schema } } } };
}

export const REFERENCE_STYLE = `:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 60rem; margin: auto; padding: 1rem 1rem 4rem; }
section { border-top: 1px solid #8886; margin-top: 2rem; }
table { border-collapse: collapse; width: 100%; margin-block: 0.5rem; }
th, td { text-align: start; vertical-align: top; padding: 0.3rem 0.8rem 0.3rem 0; }
td, h3 { overflow-wrap: anywhere; }
tr + tr { border-top: 1px solid #8883; }
code, label, th { font-family: ui-monospace, monospace; font-size: 0.92em; }
input, button { font: inherit; max-width: 100%; }
nav li { margin-block: 0.2rem; }`;

function typeOf(schema: Schema): Markup {
  const { $ref, anyOf, allOf, items, properties, minimum, maximum, maxLength } = schema;
  const name = $ref?.split("/").at(-1);
  if (name) return html`<a href="#${name}">${name}</a>`;
  if (schema.enum) return html`${schema.enum.join(" | ")}`;
  if (allOf) return typeOf(allOf[0]);
  if (anyOf) return html`${anyOf.map((each, at) => html`${at > 0 ? " or " : ""}${typeOf(each)}`)}`;
  if (items) return html`list of ${typeOf(items)}`;
  if (properties) return fieldTable(schema);
  if (typeof schema.additionalProperties === "object") return html`${typeOf(schema.additionalProperties)} by name`;
  const range = maximum === undefined ? "" : `, ${minimum} to ${maximum}`;
  return html`${[schema.type].flat().join(" or ")}${range}${maxLength ? `, up to ${maxLength} characters` : ""}`;
}

function fieldTable({ properties = {}, required = [] }: Schema): Markup {
  const rows = Object.entries(properties).map(
    ([name, field]) =>
      html`<tr><th scope="row">${name}${required.includes(name) ? "" : "?"}</th><td>${typeOf(field)}</td><td>${field.description}</td></tr>`,
  );
  return html`<table>${rows}</table>`;
}

function routeSection(path: string, { get, post }: { get: Route; post?: Route }): Markup {
  const { operationId, summary, parameters = [], responses } = get;
  const rows = parameters.map(({ name, required, schema }) => {
    const id = `${operationId}-${name}`;
    return html`<tr><th scope="row"><label for="${id}">${name}${required ? "" : "?"}</label></th>
<td>${typeOf(schema)}</td><td>${schema.description}</td>
<td><input id="${id}" name="${name}" value="${schema.example}" dir="auto" ${required ? "required" : ""}></td></tr>`;
  });
  return html`<section id="${operationId}"><h3><code>GET${post ? ", POST" : ""} ${path}</code></h3>
<p>${summary}.${post ? " POST takes the same fields as a JSON object." : ""}</p>
<form action="docs/try/${operationId}"><table>${rows}</table><button>Try it</button></form>
<h4>Response</h4>${typeOf(responses[200].content["application/json"].schema)}</section>`;
}

/** The OpenAPI document as one page that needs no script and nothing from outside. */
export function referencePage({ info, paths = {}, components }: OpenApiDocument): Markup {
  const routes = Object.entries(paths as unknown as Record<string, { get: Route; post?: Route }>);
  const schemas = Object.entries(components?.schemas ?? {}) as [string, Schema][];
  return html`<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${info.title} API</title><link rel="stylesheet" href="docs/style.css"><main>
<h1>${info.title} API ${info.version}</h1><p>${info.description}</p>
<p>Optional fields end in ?. Lists are separated by commas. Every error is a <a href="#Problem">Problem</a>.
The same reference for programs: <a href="openapi.json">openapi.json</a>.</p>
<nav><ul>${routes.map(([path, { get }]) => html`<li><a href="#${get.operationId}"><code>${path}</code></a> ${get.summary}</li>`)}</ul></nav>
<h2>Routes</h2>${routes.map(([path, methods]) => routeSection(path, methods))}
<h2>Types</h2>${schemas.map(([name, schema]) => html`<section id="${name}"><h3>${name}</h3><p>${schema.description}</p>${fieldTable(schema)}</section>`)}
</main></html>`;
}
