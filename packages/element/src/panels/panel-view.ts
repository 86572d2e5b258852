import { html, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import { later } from "../texts/later-texts.ts";
import { iconButton } from "../views/buttons.ts";
import { howToPlayView } from "./how-to-play.ts";
import { menuView } from "./menu.ts";
import { newGameView } from "./new-game.ts";
import type { PanelName } from "./panels.ts";

const VIEWS = { new: newGameView, menu: menuView, rules: howToPlayView };

export function panelView(app: App, name: PanelName): TemplateResult {
  const { words, panels } = app;
  const heading = name === "rules" ? later(words, "howToPlay") : words.text(name);
  // The event comes a task late, by when another dialog may have opened.
  const closed = (event: Event): void => {
    if (!(event.target as HTMLDialogElement).open) panels.close();
  };
  const clicked = (event: Event): void => {
    const isBackdrop = event.target === event.currentTarget;
    if (isBackdrop) panels.close();
  };
  return html`<dialog part="dialog" aria-labelledby="heading" @close=${closed} @click=${clicked}>
    <div class="sheet">
      <div class="sheet-top"><h2 id="heading">${heading}</h2>${iconButton("close", words.text("close"), () => panels.close())}</div>
      ${VIEWS[name](app)}
    </div>
  </dialog>`;
}
