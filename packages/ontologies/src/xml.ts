import { createRequire } from "node:module";
import { ParmsError } from "@parms/common";
import type { X2jOptions } from "fast-xml-parser";

const require = createRequire(import.meta.url);

/** Parses checked XML, keeping every value a string and every attribute under its own name. */
export function parseXml<T>(xml: string, options: X2jOptions): T {
  const { XMLParser, XMLValidator }: typeof import("fast-xml-parser") = require("fast-xml-parser");
  // QurAna's licence comment stands before the declaration, where XML allows nothing.
  const body = xml.replace(/<\?xml[^>]*\?>/, "");
  const verdict = XMLValidator.validate(body);
  if (verdict !== true) throw new ParmsError("damaged-data", `Bad XML on line ${verdict.err.line}: ${verdict.err.msg}`);
  const plain = { parseTagValue: false, ignoreAttributes: false, attributeNamePrefix: "", htmlEntities: true };
  return new XMLParser({ ...plain, ...options }).parse(body);
}
