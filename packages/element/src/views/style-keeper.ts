import type { CSSResult, LitElement } from "lit";

type Style = Pick<CSSResult, "cssText">;

/**
 * Keeps the element styled in whichever document it is moved to. A constructed sheet serves only the window that made
 * it, so the ones that Lit shares among its elements will not do in another.
 */
export class StyleKeeper {
  readonly #host: LitElement;
  readonly #groups: Record<string, readonly Style[]>;
  /** Those of this window, so that an image that arrives does not have all the styles parsed again. */
  #sheets = new WeakMap<Style, CSSStyleSheet>();
  #styledFor = globalThis.document;

  constructor(host: LitElement) {
    this.#host = host;
    this.#groups = { first: (host.constructor as typeof LitElement).elementStyles as CSSResult[] };
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#host.ownerDocument === this.#styledFor) return;
    this.#sheets = new WeakMap();
    this.set("first", this.#groups.first);
  }

  /** Adds a group of styles, or replaces the one of that name. */
  set(group: string, styles: readonly Style[]): void {
    const { ownerDocument, renderRoot } = this.#host;
    const view = ownerDocument.defaultView;
    this.#groups[group] = styles;
    this.#styledFor = ownerDocument;
    if (!view) return;
    (renderRoot as ShadowRoot).adoptedStyleSheets = Object.values(this.#groups)
      .flat()
      .map((style) => {
        if (!this.#sheets.has(style))
          this.#sheets.set(style, new view.CSSStyleSheet()).get(style)?.replaceSync(style.cssText);
        return this.#sheets.get(style) as CSSStyleSheet;
      });
  }
}
