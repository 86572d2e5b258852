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

// The loader has the weights from the reference, so its copy of the module leaves them blank, which compresses to nothing.
const bytes = readFileSync("build/engine.wasm");
const offsets = weights.map(([name, list]) => {
  const offset = bytes.indexOf(Buffer.from(list));
  if (offset < 0) throw new Error(`The module does not hold ${name} in one piece.`);
  bytes.fill(0, offset, offset + list.length);
  return `${name}: ${offset}`;
});
writeFileSync(
  "build/bytes.ts",
  `export const WASM_BASE64: string = "${bytes.toString("base64")}";
export const WEIGHT_OFFSETS = { ${offsets.join(", ")} } as const;\n`,
);
