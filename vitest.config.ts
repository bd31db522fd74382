import { defineConfig } from "vitest/config";

export default defineConfig({ test: { projects: ["datasets", "packages/*", "apps/*", "tools"] } });
