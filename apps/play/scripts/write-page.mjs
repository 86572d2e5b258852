import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

/**
 * Builds the page in a folder of `src`, with a hash in the name of each file that it loads. Whatever a browser or a
 * host has cached, the page then gets the files of its own release, or none.
 */
export async function writePage(folder, site, standalone, options) {
  const [source, outdir] = [join("src", folder), join(site, folder)];
  let html = readFileSync(join(source, "index.html"), "utf8");
  const own = [...new Set(html.match(/(?<=")[\w-]+\.(?:ts|css|svg)(?=")/g))];
  const { metafile } = await build({
    ...options,
    entryPoints: own.map((file) => join(source, file)),
    entryNames: "[name]-[hash]",
    outdir,
    format: "esm",
    loader: { ".svg": "copy" },
    metafile: true,
  });
  for (const [output, { entryPoint, inputs }] of Object.entries(metafile.outputs))
    html = html.replaceAll(`"${basename(entryPoint ?? Object.keys(inputs)[0])}"`, `"${basename(output)}"`);

  // corner-suite.js has no hash, and only points to the first move's files.
  const chunks = readdirSync(standalone).filter((file) => file !== "corner-suite.js");
  const pointer = readFileSync(join(standalone, "corner-suite.js"), "utf8");
  const firstMove = chunks.filter((file) => pointer.includes(file));
  const scripts = (tag) => firstMove.map((file) => tag.replace("corner-suite.js", file)).join("");
  html = html
    .replace(/<script [^>]*corner-suite\.js"><\/script>/, scripts)
    .replace("{element's files}", chunks.join(" "));
  writeFileSync(join(outdir, "index.html"), html);
}
