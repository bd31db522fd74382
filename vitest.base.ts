import { join } from "node:path";
import { defineProject } from "vitest/config";

// Workspace packages resolve to their source, so a package tests without a build.
const conditions = ["@parms/source"];

export default defineProject({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Tests never touch the user's own data folder.
    env: { PARMS_HOME: join(import.meta.dirname, "node_modules/.cache/parms-base") },
  },
});
