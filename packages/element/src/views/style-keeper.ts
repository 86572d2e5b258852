import type { CSSResultOrNative, LitElement } from "lit";

type Style = CSSResultOrNative | string;

/**
 * Keeps the element styled in whichever document it is moved to. A constructed sheet serves only the window that made
 * it, so the ones that Lit shares among its elements will not do in another.
 */
export class StyleKeeper {
  readonly #host: LitElement;
  readonly #groups: Record<string, readonly Style[]>;
  #styledFor = globalThis.document;

  constructor(host: LitElement) {
    this.#host = host;
    this.#groups = { first: (host.constructor as typeof LitElement).elementStyles };
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#host.ownerDocument !== this.#styledFor) this.set("first", this.#groups.first);
  }

  /** Adds a group of styles, or replaces the one of that name. */
  set(group: string, styles: readonly Style[]): void {
    const { ownerDocument, renderRoot } = this.#host;
    const view = ownerDocument.defaultView;
    this.#groups[group] = styles;
    this.#styledFor = ownerDocument;
    if (!view) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(Object.values(this.#groups).flat().map(textOf).join(""));
    (renderRoot as ShadowRoot).adoptedStyleSheets = [sheet];
  }
}

/** A subclass may have native sheets among its styles. */
function textOf(style: Style): string {
  const { cssRules } = style as Partial<CSSStyleSheet>;
  return cssRules ? [...cssRules].map(({ cssText }) => cssText).join("") : `${style}`;
}
