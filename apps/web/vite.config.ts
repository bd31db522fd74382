import { readFileSync } from "node:fs";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";

const SHIPPED = [
  "@fontsource-variable/inter",
  "@fontsource-variable/noto-naskh-arabic",
  "@fontsource-variable/source-serif-4",
  "preact",
  "preact-iso",
];

/** The fonts' and libraries' licences ask to travel with them. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const texts = SHIPPED.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
    this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n\n") });
  },
};

export default defineConfig({
  plugins: [licences],
  resolve: { conditions: ["@parms/source", ...defaultClientConditions] },
  // The content security policy forbids data: URLs.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: { proxy: { "/v1": "http://127.0.0.1:7786" } },
});
