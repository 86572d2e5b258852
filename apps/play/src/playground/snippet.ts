/** The attributes and custom properties that are set, by name. A switch that is on is `true`. */
export type Chosen = Readonly<Record<string, string | true>>;

/** With a box of its own from the start, the game shifts nothing when its script arrives. */
const BOX = "display: block; height: min(95svh, 600px)";
const LINE_LENGTH = 100;

/** The tag's attributes. The custom properties go in its `style`. */
export function attributesOf(chosen: Chosen): Chosen {
  const entries = Object.entries(chosen);
  const properties = entries.filter(([name]) => name.startsWith("--")).map(([name, value]) => `${name}: ${value}`);
  const style = [...(chosen.fit ? [BOX] : []), ...properties].join("; ");
  return { ...Object.fromEntries(entries.filter(([name]) => !name.startsWith("--"))), ...(style && { style }) };
}

export function snippetOf(attributes: Chosen): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === true ? name : `${name}="${value.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`,
  );
  const between = written.join(" ").length > LINE_LENGTH ? "\n  " : " ";
  return [
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<script type="module" src="standalone/corner-suite.js"></script>',
    `${["<corner-suite", ...written].join(between)}></corner-suite>`,
  ].join("\n");
}
