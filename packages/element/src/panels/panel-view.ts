import { html, type TemplateResult } from "lit";
import { lessonsView } from "../lessons/views.ts";
import { reviewView } from "../review/review-view.ts";
import { closePanel } from "../state/controls.ts";
import { later } from "../texts/later.ts";
import { iconButton } from "../views/buttons.ts";
import type { Scene } from "../views/scene.ts";
import { howToPlayView } from "./how-to-play.ts";
import { menuView } from "./menu.ts";
import { newGameView } from "./new-game.ts";

const VIEWS = { new: newGameView, menu: menuView, lessons: lessonsView, rules: howToPlayView, review: reviewView };
const HEADINGS = { rules: "howToPlay", review: "reviewGame" } as const;

/** For each dialog, where its last single or double click began. */
const clickStarts = new WeakMap<Element, EventTarget | null>();

function noteClickStart({ currentTarget, target, detail }: MouseEvent): void {
  if (detail < 2) clickStarts.set(currentTarget as Element, target);
}

export function panelView(shown: Scene): TemplateResult | null {
  const scene = { ...shown, state: shown.state.beneath ?? shown.state };
  const { state, words, act } = scene;
  if (!state.panel) return null;
  const { name } = state.panel;
  const heading = name === "rules" || name === "review" ? later(words, HEADINGS[name]) : words.text(name);
  // The event comes a task late, by when another dialog may have opened.
  const closed = (event: Event): void => {
    if (!(event.target as HTMLDialogElement).open) act(closePanel);
  };
  const clicked = (event: MouseEvent): void => {
    const dialog = event.currentTarget as Element;
    const start = clickStarts.get(dialog);
    // The rest of the double click that opened the dialog.
    if (!start && event.detail > 1) {
      event.preventDefault();
      event.stopPropagation();
    }
    // The backdrop. A selection of text may end there too, but does not start there.
    if (start === dialog && event.target === dialog) act(closePanel);
  };
  return html`<dialog part="dialog" aria-labelledby="heading" @close=${closed}
    @mousedown=${noteClickStart} @click=${{ handleEvent: clicked, capture: true }}>
    <div class="sheet">
      <div class="sheet-top"><h2 id="heading">${heading}</h2>${iconButton("close", words.text("close"), () => act(closePanel))}</div>
      ${VIEWS[name](scene)}${name === "menu" ? html`<slot name="menu"></slot>` : null}
    </div>
  </dialog>`;
}
