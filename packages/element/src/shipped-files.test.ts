import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { DIST } from "../test/site.ts";

const read = (path) => readFileSync(join(DIST, path), "utf8");
const script = readdirSync(join(DIST, "standalone"))
  .map((file) => read(`standalone/${file}`))
  .join("");
const [declaration] = JSON.parse(read("custom-elements.json")).modules[0].declarations;
const namesOf = (list) => list.map(({ name }) => name).sort();

describe("the element's files", () => {
  it.each(["element.js", "standalone/corner-suite.js"])("import in Node: %s", async (file) => {
    const { CornerSuite } = await import(join(DIST, file));
    expect(CornerSuite.observedAttributes.toSorted()).toEqual(namesOf(declaration.attributes));
  });

  it("have a manifest that lists the custom properties in use, and the events", () => {
    expect(declaration.tagName).toBe("corner-suite");
    expect(namesOf(declaration.cssProperties)).toEqual([...new Set(script.match(/--corner-suite-[a-z-]+/g))].sort());
    expect(namesOf(declaration.events)).toEqual([
      "game-end",
      "game-error",
      "game-hint",
      "game-move",
      "game-save",
      "game-start",
    ]);
  });

  const manual = ["element", "look"]
    .map((page) => readFileSync(new URL(`../../../docs/reference/${page}.md`, import.meta.url), "utf8"))
    .join("");

  it("are documented in full", () => {
    const { members, events, slots, cssParts, cssProperties } = declaration;
    const own = members.filter(({ attribute }) => !attribute);
    const names = namesOf([...own, ...events, ...slots, ...cssParts, ...cssProperties]);
    expect(names.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
  });

  it("have the manual's table of custom properties", () => {
    const rows = declaration.cssProperties.map(
      ({ name, description, default: fallback }) =>
        `| \`${name}\` | \`${fallback.replace(/light-dark\((.*), (.*)\)/, "$1`/`$2")}\` | ${description} |`,
    );
    expect(manual.match(/(?<=\| Property \| Default.*\n.*\n)(\|.*\n)+/)[0]).toBe(`${rows.join("\n")}\n`);
  });

  it("have the manual's table of attributes", () => {
    const rows = declaration.attributes.map(({ name, type, description, default: text }) => {
      const [fallback, choices] = [JSON.parse(text), type.text.match(/(?<=")[\w-]+/g)];
      const shown = fallback === false ? " off" : fallback ? ` \`${fallback}\`` : "";
      return `| \`${name}\` |${shown} | ${description}${choices ? ` One of \`${choices.join(" ")}\`.` : ""} |`;
    });
    expect(manual.match(/(?<=\| Attribute \|.*\n.*\n)(\|.*\n)+/)[0]).toBe(`${rows.join("\n")}\n`);
  });
});
