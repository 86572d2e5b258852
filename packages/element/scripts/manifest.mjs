import { readFileSync, writeFileSync } from "node:fs";
import { create, ts } from "@custom-elements-manifest/analyzer";

const SOURCES = ["src/attribute-host.ts", "src/corner-suite.ts"];
const MODULE = "dist/element.js";
const LIFECYCLE = ["styles", "observedAttributes", "createRenderRoot", "render"];

/** Describes the element as it is installed: one class in one module, with its public members. */
export function writeManifest(file) {
  const modules = SOURCES.map((path) =>
    ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true),
  );
  const { schemaVersion, modules: analysed } = create({ modules });
  const [base, element] = ["AttributeHost", "CornerSuite"].map((name) =>
    analysed.flatMap((module) => module.declarations).find((declaration) => declaration.name === name),
  );
  const members = element.members
    .filter(({ name }) => !name.startsWith("#") && !LIFECYCLE.includes(name))
    .map(({ inheritedFrom: _, ...member }) => member);
  const settable = [...base.members.map(({ name }) => name), "texts"];
  const attributes = members.filter(({ name }) => settable.includes(name)).map(attributeOf);
  const superclass = { name: "LitElement", package: "lit" };
  const declaration = { name: element.name, module: MODULE };
  const module = {
    kind: "javascript-module",
    path: MODULE,
    declarations: [{ ...element, superclass, members, attributes }],
    exports: [
      { kind: "js", name: element.name, declaration },
      { kind: "custom-element-definition", name: element.tagName, declaration },
    ],
  };
  writeFileSync(file, `${JSON.stringify({ schemaVersion, modules: [module] }, null, 2)}\n`);
}

function attributeOf({ name, type, description }) {
  return { name: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), fieldName: name, type, description };
}
