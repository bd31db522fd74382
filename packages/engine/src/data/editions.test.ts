import { expect, it } from "vitest";
import { editionById } from "./editions.ts";
import { Resources } from "./resources.ts";

const resources = new Resources();

it("takes a translator's name for the edition's id, unless several share it", () => {
  expect(editionById(resources, "Pickthall").id).toBe("en.pickthall");
  expect(() => editionById(resources, "jalalayn")).toThrow("Choose ar.jalalayn or id.jalalayn.");
  expect(() => editionById(resources, "nobody")).toThrow('See "parms editions".');
});
