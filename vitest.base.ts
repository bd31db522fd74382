import { join } from "node:path";
import { defineProject } from "vitest/config";
import { sourceHashDefinition } from "./tools/src/source-hash.ts";

const root = import.meta.dirname;
// Workspace packages resolve to their source, so a package tests without a build.
const conditions = ["@parms/source"];

export default defineProject({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  environments: { __vitest__: { resolve: { conditions } } },
  define: sourceHashDefinition(root),
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    globalSetup: [join(root, "tools/src/pull-test-packs.ts")],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: {
      // Tests never touch the user's own data folder. The first holds the base tier alone.
      PARMS_HOME: join(root, "node_modules/.cache/parms/base"),
      PARMS_TEST_PACKS_HOME: join(root, "node_modules/.cache/parms/packs"),
    },
  },
});
