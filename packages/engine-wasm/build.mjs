// Compiles assembly/ and writes the bytes as a module that the loader imports.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { buildSync } from "esbuild";

// Both engines play by one set of weights: each list that the reference exports becomes static data of the module.
const entryPoints = ["@corner-suite/engine/players/expert/weights"];
const [bundle] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;
const weights = Object.entries(await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`));
const asData = ([name, list]) => `export const ${name}: usize = memory.data<i8>([${list.join()}], 16);\n`;
mkdirSync("build", { recursive: true });
writeFileSync("build/weights.ts", weights.map(asData).join(""));

const { error } = await asc.main(["--config", "asconfig.json", ...process.argv.slice(2)], { stderr: process.stderr });
if (error) process.exit(1);
const base64 = readFileSync("build/engine.wasm").toString("base64");
writeFileSync("build/bytes.ts", `export const WASM_BASE64: string = "${base64}";\n`);
