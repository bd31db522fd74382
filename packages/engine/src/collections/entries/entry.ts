import { requireEntry } from "@parms/archive";
import type { Resources } from "../../data/resources.ts";
import { openArchive } from "../archives/open.ts";
import { chooseLanguage } from "../languages.ts";
import { openCollection } from "../open.ts";
import type { ShownEntry } from "../types.ts";
import { citationsIn } from "./citations.ts";
import { tellingText } from "./parts.ts";

export function showEntry(resources: Resources, collection: string, id: string): ShownEntry {
  const archive = openArchive(resources, collection);
  const stored = requireEntry(archive, id);
  const { key: _key, ...entry } = stored;
  const language = chooseLanguage(openCollection(resources, collection).languages, tellingText(stored), undefined);
  return { collection: archive.name, language, ...entry, citations: citationsIn(entry.answer) };
}
