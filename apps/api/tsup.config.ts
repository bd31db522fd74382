import { defineConfig } from "tsup";
import { library } from "../../tsup.base.ts";

export default defineConfig({
  ...library,
  entry: { index: "src/index.ts", client: "src/client.ts", mcp: "src/mcp/index.ts", worker: "src/work/worker.ts" },
});
