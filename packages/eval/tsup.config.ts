import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig({ ...library, entry: ["src/index.ts", "src/charts/index.ts"] });
