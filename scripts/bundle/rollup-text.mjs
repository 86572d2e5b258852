// The last touches to what api-extractor writes.
import { ENTRY_NAMES } from "./workspaces.mjs";

const WORKSPACE_SPECIFIER = /(["'])(@corner-suite\/[\w-]+)(?:\/[\w/-]+)?\1/g;
const RENAMED_IMPORT = /^import (?:type )?\{ (\w+) as (\1_\d+) \} from ('.+');\n/gm;

export function withoutOwnImports(globals) {
  return globals.replace(/^import [^;]*["']\.\/index\.ts["'];\n/gm, "").replace(/^export \{\};\n/m, "");
}

export function finishedTypes(rollup, globals) {
  return withPublicImports(rollup + globals, (entry) => `./${entry}.js`);
}

export function finishedReport(name, report, globals) {
  const api = report
    .slice(report.indexOf("```ts"), report.lastIndexOf("```"))
    .replace(/^ *\/\/ (?:@public.*|\(undocumented\)|\(No @packageDocumentation .*)\n/gm, "");
  const body = withPublicImports(`${api.trimEnd()}\n\n${globals}`, publicName).trimEnd();
  return `# \`${publicName(name)}\`\n\nWritten by \`npm run api\`.\n\n${body}\n\`\`\`\n`;
}

function publicName(entry) {
  return entry === "index" ? "corner-suite" : `corner-suite/${entry}`;
}

/** Entry points take each other's types by their public names, so each type is declared once. */
function withPublicImports(text, specifierOf) {
  let result = text.replace(WORKSPACE_SPECIFIER, (_, __, workspace) => `'${specifierOf(ENTRY_NAMES.get(workspace))}'`);
  // A type that came from two modules of a workspace now comes twice from one.
  for (const [line, name, alias, specifier] of result.matchAll(RENAMED_IMPORT)) {
    const isRepeated = result.includes(`{ ${name} } from ${specifier}`);
    if (isRepeated) result = result.replace(line, "").replace(new RegExp(`\\b${alias}\\b`, "g"), name);
  }
  return result;
}
