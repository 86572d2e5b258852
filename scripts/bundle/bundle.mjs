// Bundles the private workspaces into dist, the one installable package.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { librariesIn, RECORD_NAME, recordedLibraries } from "./libraries.mjs";
import { licenceNotices } from "./notices.mjs";
import { contributions, PUBLIC_ENTRIES, readManifest, root } from "./workspaces.mjs";

// Bundled CommonJS libraries require Node's modules. A `createRequire` banner would also land in the chunks that browsers load.
const requiredBuiltins = {
  name: "required-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ kind, path }) =>
      kind === "require-call" && isBuiltin(path)
        ? { path: path.replace(/^node:/, ""), namespace: "builtin" }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `import builtin from "node:${path}"; module.exports = builtin;`,
    }));
  },
};

const dist = join(root, "dist");
const manifest = readManifest(root);
rmSync(dist, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: { ...PUBLIC_ENTRIES, ...Object.fromEntries(contributions("entries")) },
  outdir: dist,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "es2022",
  external: Object.keys(manifest.dependencies),
  plugins: [requiredBuiltins],
  metafile: true,
  logLevel: "warning",
});
for (const [name, source] of contributions("copy")) {
  cpSync(source, join(dist, name), { recursive: true, filter: (path) => !path.endsWith(RECORD_NAME) });
}
writeFileSync(
  join(dist, "THIRD-PARTY-NOTICES.txt"),
  licenceNotices([...librariesIn(metafile, root), ...recordedLibraries()]),
);
