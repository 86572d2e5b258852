import type { CornerSuite } from "@corner-suite/element";
import type { InputError } from "@corner-suite/engine";
import { parseLink } from "./links.ts";

/** Gives the element the game that the page's address names. */
export function followLink(game: CornerSuite, errorLine: HTMLElement): void {
  try {
    for (const [name, value] of Object.entries(parseLink(location.href))) game.setAttribute(name, value);
  } catch (error) {
    const { code, message } = error as InputError;
    errorLine.textContent = message;
    errorLine.hidden = false;
    game.dispatchEvent(new CustomEvent("game-error", { detail: { code, message }, bubbles: true, composed: true }));
  }
  forgetLinkOncePlayed(game, errorLine);
  // A link that differs only in its moves does not load the page again by itself.
  addEventListener("hashchange", () => location.reload());
}

/** From then on a reload must resume the stored game, and not go back to the link's. */
function forgetLinkOncePlayed(game: CornerSuite, errorLine: HTMLElement): void {
  const forget = (): void => {
    errorLine.hidden = true;
    if (location.search || location.hash) history.replaceState(null, "", location.pathname);
  };
  game.addEventListener("game-move", forget);
  void customElements.whenDefined("corner-suite").then(async () => {
    await game.ready;
    game.addEventListener("game-start", forget);
  });
}
