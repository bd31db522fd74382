import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: ["datasets", "packages/*", "apps/*", "tools"],
    reporters: ["dot"],
    silent: "passed-only",
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
  },
});
