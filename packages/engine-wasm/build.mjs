// Compiles assembly/ and writes the bytes as a module that the loader imports.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

mkdirSync("build", { recursive: true });
const { error } = await asc.main(["--config", "asconfig.json", ...process.argv.slice(2)], { stderr: process.stderr });
if (error) process.exit(1);
const base64 = readFileSync("build/engine.wasm").toString("base64");
writeFileSync("build/bytes.ts", `export const WASM_BASE64: string = "${base64}";\n`);
