import type { Options } from "tsup";

export const library: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  removeNodeProtocol: false,
};
