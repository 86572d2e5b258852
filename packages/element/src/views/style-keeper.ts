import type { CSSResultOrNative, LitElement } from "lit";

/**
 * Keeps the element styled in whichever document it is moved to. A constructed sheet serves only the window that made
 * it, so the ones that Lit shares among its elements will not do in another.
 */
export class StyleKeeper {
  readonly #host: LitElement;
  #styles: readonly CSSResultOrNative[];
  #styledFor = globalThis.document;

  constructor(host: LitElement) {
    this.#host = host;
    this.#styles = (host.constructor as typeof LitElement).elementStyles;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#host.ownerDocument !== this.#styledFor) this.add([]);
  }

  add(more: readonly CSSResultOrNative[]): void {
    const { ownerDocument, renderRoot } = this.#host;
    const view = ownerDocument.defaultView;
    const styles = [...this.#styles, ...more];
    if (view)
      (renderRoot as ShadowRoot).adoptedStyleSheets = styles.map((style) => copy(style, new view.CSSStyleSheet()));
    this.#styles = styles;
    this.#styledFor = ownerDocument;
  }
}

function copy(style: CSSResultOrNative, sheet: CSSStyleSheet): CSSStyleSheet {
  sheet.replaceSync(("cssRules" in style ? [...style.cssRules] : [style]).map(({ cssText }) => cssText).join(""));
  return sheet;
}
