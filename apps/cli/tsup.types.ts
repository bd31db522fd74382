import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

// The bundle's types must stand alone too. Naming the workspace packages by path makes them part of this one.
export default defineConfig({
  ...library,
  clean: false,
  dts: {
    only: true,
    compilerOptions: {
      baseUrl: "../..",
      paths: { "@parms/datasets": ["datasets/src/index.ts"], "@parms/*": ["packages/*/src/index.ts"] },
    },
  },
});
