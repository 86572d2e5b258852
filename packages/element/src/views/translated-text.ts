import type { LitElement } from "lit";

/**
 * A browser that translates the page puts a `<font>` in the place of each text node. Lit goes on setting the `data` of
 * what stands there, so the text would never change again. This makes that put a fresh text node back.
 */
export function outliveTranslation(host: LitElement): void {
  host.addController({
    hostUpdate() {
      for (const font of host.renderRoot.querySelectorAll("font"))
        Reflect.defineProperty(font, "data", { set: (text) => font.replaceWith(text) });
    },
  });
}
