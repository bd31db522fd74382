import { lazy } from "@parms/common";
import { Hono } from "hono";
import { type Name, PATHS, urlFor } from "../paths.ts";
import { REFERENCE_STYLE, referencePage } from "./reference.ts";
import { jsonResponse, PAGE_HEADERS } from "./respond.ts";

/** The OpenAPI document, and the reference for people that is drawn from it. */
export function docsRoutes(): Hono {
  const document = lazy(async () => (await import("./openapi.ts")).openApiDocument());
  const json = lazy(async () => JSON.stringify(await document()));
  const page = lazy(async () => referencePage(await document()));
  return new Hono()
    .get("/openapi.json", async () => jsonResponse(await json()))
    .get("/docs", async (c) => c.html(await page(), 200, PAGE_HEADERS))
    .get("/docs/style.css", (c) => c.body(REFERENCE_STYLE, 200, { ...PAGE_HEADERS, "content-type": "text/css" }))
    .get("/docs/try/:name", (c) => {
      // A form cannot put its fields into a path, so it is sent here.
      const name = c.req.param("name");
      if (!Object.hasOwn(PATHS, name)) return c.notFound();
      const filled = Object.entries(c.req.query()).filter(([, value]) => value !== "");
      return c.body(null, 303, {
        ...PAGE_HEADERS,
        location: `../..${urlFor(name as Name, Object.fromEntries(filled))}`,
      });
    });
}
