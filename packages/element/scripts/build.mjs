// Builds what the package's own bundling does not: the thinking module, the standalone folder, the manifest and the texts.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { recordLibraries } from "../../../scripts/bundle/libraries.mjs";
import { writeManifest } from "./manifest.mjs";

const BANNER = "/*! Corner Suite: MIT. Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause. */";
// Lit's browser build reads these globals as it loads. With stand-ins, the standalone files import on a server too.
const DOM_STAND_INS = "const{HTMLElement=class{},CSSStyleSheet=class{},document={createTreeWalker(){}}}=globalThis;";
const BROWSER = { bundle: true, minify: true, target: "es2022", charset: "utf8", logLevel: "warning" };

// What two files both import becomes a chunk. So all of the first move is one, and corner-suite.js only points to it.
const firstMoveInOneChunk = {
  name: "first-move-in-one-chunk",
  setup(bundler) {
    bundler.onLoad({ filter: /(on-demand|card-images)\.ts$/ }, ({ path }) => ({
      contents: `import "./index.ts";${readFileSync(path, "utf8")}`,
      loader: "ts",
    }));
  },
};

// To esbuild a css`` template is a string like any other. So a file of styles is run, and what it exports is minified.
const minifyStyles = {
  name: "minify-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /styles[\\/][\w-]+\.ts$/ }, async ({ path }) => {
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

/** One function that needs nothing from outside itself, so that the page can call it, and its text can be a worker. */
async function writeThinking() {
  const source = await bundleText({
    entryPoints: ["src/thinking/thinking.ts"],
    globalName: "thinking",
    // A site's bundler that lowered any of its syntax would put the helpers outside the function.
    target: "es2020",
    plugins: [recordLibraries],
  });
  writeFileSync("build/thinking.js", `export default function () {${source}return thinking}\n`);
  writeFileSync("build/element-worker.js", `${source}thinking.answerMessages();\n`);
}

async function writeStandalone() {
  const { outputFiles } = await build({
    ...BROWSER,
    write: false,
    // As a second entry, the table of deals gets a chunk of its own. Its random letters would spoil the code's compression.
    entryPoints: { "corner-suite": "src/index.ts", unused: "../analysis/src/grading/deal-gaps.ts" },
    outdir: "build/standalone",
    chunkNames: "corner-suite-[name]-[hash]",
    format: "esm",
    splitting: true,
    legalComments: "none",
    plugins: [firstMoveInOneChunk, minifyStyles, recordLibraries],
  });
  mkdirSync("build/standalone");
  for (const { path, text } of outputFiles.filter((file) => !file.path.endsWith("unused.js")))
    writeFileSync(path, text.includes("lit-html") ? await finishFirstMove(text) : text);
}

/** That file has Lit, and a limit to its size. Terser's choice of names compresses better than esbuild's. */
async function finishFirstMove(text) {
  const compress = { passes: 2, lhs_constants: false, keep_fargs: false, pure_getters: true };
  return (await minify(BANNER + DOM_STAND_INS + text, { module: true, ecma: 2022, compress })).code;
}

async function writeTexts() {
  const { ALL_TEXTS } = await run({ entryPoints: ["src/texts/all-texts.ts"] });
  writeFileSync("build/element-texts.json", `${JSON.stringify(ALL_TEXTS, null, 2)}\n`);
}

rmSync("build", { recursive: true, force: true });
mkdirSync("build");
await writeThinking();
await writeStandalone();
await writeTexts();
const tables = ["src/attributes.ts", "src/custom-properties.ts"].map((path) => run({ entryPoints: [path] }));
writeManifest("build/custom-elements.json", Object.assign({}, ...(await Promise.all(tables))));
