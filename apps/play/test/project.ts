import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const app = fileURLToPath(new URL("..", import.meta.url));
const root = join(app, "../..");

/** Makes a folder into a user's project, with the built package in its node_modules and a copy of the examples. */
export function makeProject(folder, files) {
  const installed = join(folder, "node_modules/corner-suite");
  for (const name of ["dist", "package.json"]) cpSync(join(root, name), join(installed, name), { recursive: true });
  mkdirSync(join(folder, "node_modules/@types"));
  const linked = { lit: root, piscina: root, react: app, "react-dom": app, vue: app, "@types/react": app };
  for (const [name, owner] of Object.entries(linked))
    symlinkSync(realpathSync(join(owner, "node_modules", name)), join(folder, "node_modules", name), "junction");
  cpSync(join(app, "examples"), join(folder, "examples"), { recursive: true });
  for (const [name, text] of Object.entries({ "package.json": '{"type":"module"}', ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export const TSC = join(root, "node_modules/typescript/bin/tsc");
