// Builds what the package's own bundling does not: the worker, the standalone files, the manifest and the texts.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { writeManifest } from "./manifest.mjs";

const ON_DEMAND_FILE = "corner-suite-solver.js";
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

async function writeStandalone() {
  const options = { ...BROWSER, format: "esm" };
  const main = { entryPoints: ["src/index.ts"], outfile: "build/standalone/corner-suite.js" };
  const onDemand = { entryPoints: ["src/on-demand.ts"], outfile: `build/standalone/${ON_DEMAND_FILE}` };
  await build({ ...options, ...main, plugins: [onDemandBeside, compactTemplates] });
  await build({ ...options, ...onDemand, plugins: [compactTemplates] });
}

async function writeTexts() {
  const contents = 'export { TABLE_TEXTS } from "./texts.ts"; export { LATER_TEXTS } from "./later-texts.ts";';
  const source = await bundleText({ stdin: { contents, resolveDir: "src/texts" }, format: "esm" });
  const { TABLE_TEXTS, LATER_TEXTS } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  writeFileSync("build/element-texts.json", `${JSON.stringify({ ...TABLE_TEXTS, ...LATER_TEXTS }, null, 2)}\n`);
}

rmSync("build", { recursive: true, force: true });
mkdirSync("build");
await writeWorker();
await writeStandalone();
await writeTexts();
writeManifest("build/custom-elements.json");
