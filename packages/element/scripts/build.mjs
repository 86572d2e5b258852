// Builds what the package's own bundling does not: the worker, the standalone files, the manifest and the texts.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { recordLibraries } from "../../../scripts/bundle/libraries.mjs";
import { writeManifest } from "./manifest.mjs";

const BANNER = "/*! Corner Suite: MIT. Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause. */";
const BROWSER = { bundle: true, minify: true, target: "es2022", charset: "utf8", logLevel: "warning" };

// Splitting would put the code that both files use in a third.
const linkOnDemand = {
  name: "link-on-demand",
  setup(bundler) {
    bundler.onResolve({ filter: /\/fetch-on-demand\.ts$/ }, () => ({ path: resolve("scripts/link-on-demand.mjs") }));
  },
};

const LANGUAGE_FILE = /^(?:\.\/)?([a-z]{2})\.ts$/;

const linkLanguages = {
  name: "link-languages",
  setup(bundler) {
    bundler.onResolve({ filter: LANGUAGE_FILE }, ({ path }) => ({
      path: path.replace(LANGUAGE_FILE, "./corner-suite-$1.js"),
      external: true,
    }));
  },
};

// To esbuild a css`` template is a string like any other. So a file of styles is run, and what it exports is minified.
const minifyStyles = {
  name: "minify-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /styles[\\/]\w+\.ts$/ }, async ({ path }) => {
      const lines = ['import { css } from "lit";'];
      for (const [name, { cssText }] of Object.entries(await run({ entryPoints: [path] }))) {
        const { code } = await transform(cssText, { loader: "css", minify: true, logLevel: "warning" });
        lines.push(`export const ${name} = css\`${code.trim()}\`;`);
      }
      return { contents: lines.join("\n") };
    });
  },
};

/** The exports of a module of the element's source. */
async function run(options) {
  const source = await bundleText({ ...options, format: "esm", platform: "node", target: "node20" });
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

async function bundleText(options) {
  const { outputFiles } = await build({ ...BROWSER, ...options, write: false });
  return outputFiles[0].text;
}

async function writeWorker() {
  const source = await bundleText({
    entryPoints: ["src/thinking/worker.ts"],
    format: "iife",
    plugins: [recordLibraries],
  });
  writeFileSync("build/element-worker.js", source);
  writeFileSync("build/worker-source.js", `export default ${JSON.stringify(source)};\n`);
}

async function writeStandalone() {
  const first = await bundleText({
    entryPoints: ["src/index.ts"],
    format: "esm",
    inject: ["scripts/dom-stand-ins.mjs"],
    external: ["./corner-suite-solver.js"],
    plugins: [linkOnDemand, linkLanguages, minifyStyles, recordLibraries],
  });
  // This file has a limit to its size, and terser's choice of names compresses better than esbuild's.
  const format = { preamble: BANNER, comments: false };
  const { code } = await minify(first, {
    module: true,
    ecma: 2022,
    compress: { passes: 2, lhs_constants: false },
    format,
  });
  writeFileSync("build/standalone/corner-suite.js", code);
  // The second file is a function of the first one's Lit: a page's Trusted Types policy may admit only one.
  await build({
    ...BROWSER,
    entryPoints: ["src/on-demand.ts"],
    outfile: "build/standalone/corner-suite-solver.js",
    globalName: "onDemand",
    plugins: [minifyStyles, recordLibraries],
    alias: { lit: "./scripts/lent-lit.mjs", "lit/directives/keyed.js": "./scripts/lent-lit.mjs" },
    banner: { js: "/*! Corner Suite: MIT. */\nexport default (lentLit) => {" },
    footer: { js: "return onDemand;\n};" },
  });
}

async function writeLanguages() {
  await build({
    ...BROWSER,
    entryPoints: readdirSync("src/languages")
      .filter((file) => LANGUAGE_FILE.test(file))
      .map((file) => `src/languages/${file}`),
    outdir: "build/standalone",
    entryNames: "corner-suite-[name]",
    format: "esm",
  });
}

async function writeTexts() {
  const { ALL_TEXTS } = await run({ entryPoints: ["src/texts/all-texts.ts"] });
  writeFileSync("build/element-texts.json", `${JSON.stringify(ALL_TEXTS, null, 2)}\n`);
}

rmSync("build", { recursive: true, force: true });
mkdirSync("build/standalone", { recursive: true });
await writeWorker();
await writeStandalone();
await writeLanguages();
await writeTexts();
writeManifest("build/custom-elements.json");
