import { readFileSync, writeFileSync } from "node:fs";
import { create, ts } from "@custom-elements-manifest/analyzer";

const MODULE = "dist/element.js";
const LIFECYCLE = ["styles", "observedAttributes", "createRenderRoot", "shouldUpdate", "render"];

function parse(path) {
  return ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
}

/** Describes the element as it is installed: one class in one module. `declared` has the exports of the files of its tables. */
export function writeManifest(file, declared) {
  const { schemaVersion, modules } = create({ modules: [parse("src/corner-suite.ts")] });
  const element = modules[0].declarations.find(({ name }) => name === "CornerSuite");
  const attributes = attributesOf(declared);
  const own = element.members.filter(({ name }) => !name.startsWith("#") && !LIFECYCLE.includes(name));
  const fields = attributes
    .filter(({ fieldName }) => !own.some(({ name }) => name === fieldName))
    .map(({ name, fieldName, ...rest }) => ({ kind: "field", name: fieldName, attribute: name, ...rest }));
  const cssProperties = Object.entries(declared.CUSTOM_PROPERTIES).map(([name, [fallback, description]]) => ({
    name: `--corner-suite-${name}`,
    default: fallback,
    description,
  }));
  const superclass = { name: "LitElement", package: "lit" };
  const declaration = { name: element.name, module: MODULE };
  const module = {
    kind: "javascript-module",
    path: MODULE,
    declarations: [{ ...element, superclass, members: [...own, ...fields], attributes, cssProperties }],
    exports: [
      { kind: "js", name: element.name, declaration },
      { kind: "custom-element-definition", name: element.tagName, declaration },
    ],
  };
  writeFileSync(file, `${JSON.stringify({ schemaVersion, modules: [module] }, null, 2)}\n`);
}

/** The values come from running the table of attributes, and the descriptions from its comments. */
function attributesOf({ ATTRIBUTES, attributeName }) {
  const table = parse("src/attributes.ts")
    .statements.flatMap((statement) => statement.declarationList?.declarations ?? [])
    .find(({ name }) => name.text === "ATTRIBUTES");
  return table.initializer.properties.map(({ name: { text: fieldName }, jsDoc: [{ comment }] }) => {
    const { fallback, choices } = ATTRIBUTES[fieldName];
    const text =
      choices?.map((choice) => `"${choice}"`).join(" | ") ?? (fallback === null ? "number | null" : typeof fallback);
    return {
      name: attributeName(fieldName),
      fieldName,
      type: { text },
      default: JSON.stringify(fallback),
      description: comment,
    };
  });
}
