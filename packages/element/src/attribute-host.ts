import { LitElement } from "lit";
import { ATTRIBUTES, attributeName, PROPERTY_NAMES, type Properties, type PropertyName } from "./attributes.ts";

/** The element has an accessor of its own for `texts`, which need not be JSON. */
export interface AttributeHost extends Omit<Properties, "texts"> {}

/**
 * Properties that live in their attributes, as those of built-in elements do. Lit's own cannot tell a default that
 * was written out from one that was left out, and a stored game depends on the difference.
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: The loop below defines each of the properties.
export class AttributeHost extends LitElement {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter prepares the class that it is called on.
    return [...super.observedAttributes, ...PROPERTY_NAMES.map(attributeName)];
  }

  override connectedCallback(): void {
    // A property that was set before the tag was defined hides its accessor.
    for (const name of PROPERTY_NAMES) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    super.connectedCallback();
  }
}

/** What an attribute's text means. A bad one stays as it is, so that its error can quote it. */
export function readAttribute(name: PropertyName, text: string | null): unknown {
  const { fallback } = ATTRIBUTES[name];
  // Vue and server templates write a false value as the word.
  if (fallback === false) return text !== null && text !== "false";
  return text && typeof fallback !== "string" && /^\d+$/.test(text) ? Number(text) : (text ?? fallback);
}

for (const name of PROPERTY_NAMES) {
  const attribute = attributeName(name);
  Object.defineProperty(AttributeHost.prototype, name, {
    get(this: HTMLElement): unknown {
      return readAttribute(name, this.getAttribute(attribute));
    },
    set(this: HTMLElement, value: unknown) {
      if (value === null || value === undefined || value === false) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value === true ? "" : String(value));
    },
  });
}
