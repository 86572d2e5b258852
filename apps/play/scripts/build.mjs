// Builds the site: static files with relative addresses, which any host can serve from any folder.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { build } from "esbuild";
import { compileScript, parse } from "vue/compiler-sfc";
import { recordLibraries } from "../../../scripts/bundle/libraries.mjs";
import { writePage } from "./write-page.mjs";

const SITE = "build/site";
/** What is asked for by a fixed name: by an installed game, the examples and the benchmark's page. */
const PLAIN_FILES = ["manifest.json", "icon.svg", "icon-192.png", "icon-512.png", "theme.css", "masthead.css"];
const BROWSER = { bundle: true, minify: true, target: "es2022", charset: "utf8", logLevel: "warning" };
const standalone = dirname(createRequire(import.meta.url).resolve("@corner-suite/element/standalone/corner-suite.js"));

// The examples import the element as an installed package, and here get the copy that the site has already.
const siteElement = {
  name: "site-element",
  setup(bundler) {
    bundler.onResolve({ filter: /^corner-suite\/element$/ }, () => ({ path: "../../corner-suite.js", external: true }));
  },
};

const vueComponents = {
  name: "vue-components",
  setup(bundler) {
    bundler.onLoad({ filter: /\.vue$/ }, ({ path }) => {
      const templateOptions = { compilerOptions: { isCustomElement: (tag) => tag === "corner-suite" } };
      const { descriptor } = parse(readFileSync(path, "utf8"), {
        templateParseOptions: templateOptions.compilerOptions,
      });
      return { contents: compileScript(descriptor, { id: "game", inlineTemplate: true, templateOptions }).content };
    });
  },
};

rmSync("build", { recursive: true, force: true });
cpSync(standalone, SITE, { recursive: true });
for (const file of PLAIN_FILES) cpSync(`src/${file}`, `${SITE}/${file}`);
cpSync("examples", `${SITE}/examples`, { recursive: true, filter: (path) => !/\.(tsx?|vue)$/.test(path) });
await build({
  ...BROWSER,
  entryPoints: {
    "examples/react/main": "examples/react/main.tsx",
    "examples/vue/main": "examples/vue/main.ts",
  },
  outdir: SITE,
  format: "esm",
  jsx: "automatic",
  define: {
    __VUE_OPTIONS_API__: "false",
    __VUE_PROD_DEVTOOLS__: "false",
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "false",
  },
  plugins: [siteElement, vueComponents, recordLibraries],
});
await build({ ...BROWSER, entryPoints: ["src/offline/service-worker.ts"], outdir: SITE, plugins: [recordLibraries] });
for (const folder of [".", "playground"]) await writePage(folder, SITE, standalone, BROWSER);
