// Lays out a folder that `pip install` takes: the sources, and the engine beside them.
import { cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";

const engine = createRequire(import.meta.url).resolve("@corner-suite/engine-wasm/engine.wasm");

rmSync("build", { recursive: true, force: true });
cpSync("src", "build/src", { recursive: true, filter: (path) => !path.includes("__pycache__") });
cpSync(engine, "build/src/corner_suite/engine.wasm");
cpSync("pyproject.toml", "build/pyproject.toml");
cpSync("../../LICENSE", "build/LICENSE");
