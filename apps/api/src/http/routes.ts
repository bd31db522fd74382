import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { OPERATIONS } from "../operations/index.ts";
import { type Name, PATH_PARAMETER, PATHS, POSTED } from "../paths.ts";
import { problemWith } from "../problems.ts";
import type { Service } from "../work/service.ts";
import { checked, readBody, urlReader } from "./input.ts";
import { jsonResponse, problemResponse } from "./respond.ts";

/** In bytes. The longest question fits even with every character escaped. */
const LARGEST_BODY = 128 * 1024;

const limitBody = bodyLimit({
  maxSize: LARGEST_BODY,
  onError: () =>
    problemResponse(problemWith("too-large", `The body is larger than the limit of ${LARGEST_BODY} bytes.`)),
});

/** A route for each operation. */
export function operationRoutes(service: Service): Hono {
  const app = new Hono();
  for (const name of Object.keys(PATHS) as Name[]) {
    const schema = OPERATIONS[name].input;
    const path = PATHS[name].replace(PATH_PARAMETER, ":$1");
    const readUrl = urlReader(schema);
    const answer = (request: Request, input: unknown): Promise<Response> =>
      service.run({ name, input: checked(schema, input) }, () => request.signal).then(jsonResponse);
    const posted = POSTED.includes(name);
    app.get(path, ({ req }) => answer(req.raw, readUrl(req)));
    if (posted) app.post(path, limitBody, async ({ req }) => answer(req.raw, await readBody(req)));
    const allow = posted ? "GET, HEAD, POST" : "GET, HEAD";
    app.all(path, () => problemResponse(problemWith("wrong-method", `This route takes ${allow}.`), { allow }));
  }
  return app;
}
