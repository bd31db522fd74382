import { perEngineAndKey, type Resources } from "../data/resources.ts";
import { installedEncoders, modelFor } from "../models/index.ts";
import { openSense, type Sense } from "./meaning.ts";

/** Those of our languages that the multilingual encoder was trained on. Bosnian stands with Croatian and Serbian. */
const MULTILINGUAL = new Set(
  "en ar bg bs cs de es fa fr hi id it ja ko ms nl no pl pt ro ru sq sv th tr ur zh".split(" "),
);

export interface InstalledSense {
  id: string;
  /** Loads the encoder, and embeds the verses if they never have been. */
  open(): Promise<Sense>;
}

const senseOf = perEngineAndKey((resources, id: string): InstalledSense => {
  const [model] = installedEncoders(resources).filter((each) => each.id === id);
  let opening: Promise<Sense> | undefined;
  return { id, open: () => (opening ??= openSense(resources, model)) };
});

/** The sentence encoder for questions in a language, if one is installed. Finding it loads nothing. */
export function senseFor(resources: Resources, language: string): InstalledSense | undefined {
  const model = modelFor(installedEncoders(resources), language);
  return model && (model.id === "custom" || MULTILINGUAL.has(language)) ? senseOf(resources, model.id) : undefined;
}
