import { make } from "./make.ts";

/** An attribute or a custom property, as the element's manifest has it. */
export interface Declared {
  readonly name: string;
  readonly description: string;
  readonly default?: string;
  readonly type?: { readonly text: string };
}

export function attributeField(attribute: Declared): HTMLElement {
  const { name, type } = attribute;
  const fallback = `${JSON.parse(attribute.default ?? "null") ?? ""}`;
  if (type?.text === "boolean") return field(attribute, make("input", { name, type: "checkbox" }));
  const choices = type?.text.match(/(?<=")[\w-]+(?=")/g);
  if (!choices) return field(attribute, textInput(name, fallback));
  const options = choices.map((choice) => new Option(choice, choice === fallback ? "" : choice, choice === fallback));
  return field(attribute, make("select", { name }, ...options));
}

/** A colour has a picker beside its text, which may hold what no picker can: a gradient, or a colour for each theme. */
export function propertyField(property: Declared): HTMLElement {
  const input = textInput(property.name, property.default ?? "");
  const [colour] = /#[\da-f]{6}/.exec(input.placeholder) ?? [];
  if (!colour) return field(property, input);
  const picker = make("input", { type: "color", defaultValue: colour, ariaLabel: `Pick ${property.name}` });
  picker.addEventListener("input", () => {
    input.value = picker.value;
  });
  input.addEventListener("input", () => {
    picker.value = /^#[\da-f]{6}$/i.test(input.value) ? input.value : colour;
  });
  return field(property, input, picker);
}

function textInput(name: string, placeholder: string): HTMLInputElement {
  return make("input", { name, placeholder, type: "text", spellcheck: false, autocapitalize: "off" });
}

function field({ name, description }: Declared, control: HTMLElement, ...more: HTMLElement[]): HTMLElement {
  control.id = `field-${name}`;
  const help = description.split("`").map((text, index) => (index % 2 ? make("code", {}, text) : text));
  const label = make("label", { htmlFor: control.id }, name);
  return make("div", { className: "field" }, label, control, ...more, make("small", {}, ...help));
}
