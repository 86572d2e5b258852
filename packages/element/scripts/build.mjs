// Builds what the package's own bundling does not: the worker, the standalone files, the manifest and the texts.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { minifySync } from "rolldown/utils";
import { writeManifest } from "./manifest.mjs";

const ON_DEMAND_FILE = "corner-suite-solver.js";
const BANNER = "/*! Corner Suite: MIT. Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause. */";
const BROWSER = { bundle: true, minify: true, target: "es2022", charset: "utf8", logLevel: "warning" };

// Splitting would put the code that both files use in a third.
const onDemandBeside = {
  name: "on-demand-beside",
  setup(bundler) {
    bundler.onResolve({ filter: /\/on-demand\.ts$/ }, () => ({ path: `./${ON_DEMAND_FILE}`, external: true }));
  },
};

// esbuild leaves the inside of a template as it is.
const compactTemplates = {
  name: "compact-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]styles[\\/][\w-]+\.ts$/ }, async ({ path }) => {
      const [before, rules, after] = readFileSync(path, "utf8").split("`");
      const { code } = await transform(rules, { loader: "css", minify: true });
      return { contents: [before, code.trim(), after].join("`"), loader: "ts" };
    });
    bundler.onLoad({ filter: /[\\/](views|art)[\\/][\w-]+\.ts$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "ts", minifyWhitespace: true });
      return { contents: code.replace(/\n\s+/g, " ") };
    });
  },
};

async function bundleText(options) {
  const { outputFiles } = await build({ ...BROWSER, ...options, write: false });
  return outputFiles[0].text;
}

async function writeWorker() {
  const source = await bundleText({ entryPoints: ["src/thinking/worker.ts"], format: "iife" });
  writeFileSync("build/element-worker.js", source);
  writeFileSync("build/worker-source.js", `export default ${JSON.stringify(source)};\n`);
}

async function writeStandalone(entry, file, plugins) {
  const options = { entryPoints: [entry], format: "esm", inject: ["scripts/dom-stand-ins.mjs"], legalComments: "none" };
  const source = await bundleText({ ...options, plugins: [...plugins, compactTemplates] });
  // A second minifier takes off another 3% after gzip, which the size limit needs.
  const { code, errors } = minifySync(file, source, { module: true, compress: { target: BROWSER.target } });
  if (errors.length > 0) throw new Error(errors[0].message);
  writeFileSync(`build/standalone/${file}`, `${BANNER}\n${code}\n`);
}

async function writeTexts() {
  const contents = 'export { TABLE_TEXTS } from "./texts.ts"; export { LATER_TEXTS } from "./later-texts.ts";';
  const source = await bundleText({ stdin: { contents, resolveDir: "src/texts" }, format: "esm" });
  const { TABLE_TEXTS, LATER_TEXTS } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  writeFileSync("build/element-texts.json", `${JSON.stringify({ ...TABLE_TEXTS, ...LATER_TEXTS }, null, 2)}\n`);
}

rmSync("build", { recursive: true, force: true });
mkdirSync("build/standalone", { recursive: true });
await writeWorker();
await writeStandalone("src/index.ts", "corner-suite.js", [onDemandBeside]);
await writeStandalone("src/on-demand.ts", ON_DEMAND_FILE, []);
await writeTexts();
writeManifest("build/custom-elements.json");
