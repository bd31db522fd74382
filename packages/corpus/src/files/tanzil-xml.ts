import { readFileSync } from "node:fs";
import { ParmsError } from "@parms/common";
import type { EditionRow } from "./read.ts";

interface Tanzil {
  quran?: { sura?: { index?: string; aya?: { index?: string; text?: string }[] }[] };
}

/** `<quran><sura index><aya index text>`. The basmala is an attribute of its own there, and is left out. */
export async function readTanzilXml(path: string): Promise<EditionRow[]> {
  const { XMLParser, XMLValidator } = await import("fast-xml-parser");
  // Tanzil's notices rule lines with hyphens, which XML forbids in a comment.
  const xml = new TextDecoder("utf-8", { fatal: true })
    .decode(readFileSync(path))
    .replace(/<!--[\s\S]*?(?:-->|$)/g, (comment) => comment.replace(/[^\n]/g, ""));
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true)
    throw new ParmsError("invalid-input", `${path}:${verdict.err.line}: ${verdict.err.msg.replace(/\s+/g, " ")}`);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    htmlEntities: true,
    isArray: (name, _path, _leaf, isAttribute) => !isAttribute && (name === "sura" || name === "aya"),
  });
  const suras = (parser.parse(xml) as Tanzil).quran?.sura;
  if (!suras) throw new ParmsError("invalid-input", `${path}: not Tanzil's XML, which has <sura> inside <quran>`);
  return suras.flatMap(({ index: sura, aya = [] }) =>
    aya.map(({ index, text = "" }) => ({ ref: sura && index ? `${sura}:${index}` : "", text })),
  );
}
