import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { App } from "../app.ts";
import { WATERMARK } from "../art/cards.ts";
import { handleKey } from "../input/keyboard.ts";
import { controlsView, iconButton } from "./buttons.ts";
import { cardView, classes } from "./card.ts";
import { endingView } from "./ending.ts";
import { hasEnding, noteView } from "./note.ts";
import { oddsView } from "./odds.ts";
import { deckView, heldView, marksOf, pilesView } from "./spots.ts";

export function tableView(app: App): TemplateResult {
  const { words, pointer, session, position, notices, panels } = app;
  const marks = marksOf(app);
  const state = classes({
    "four-colour": app.setting("fourColour"),
    dragging: marks.dragged.length > 0,
    ended: hasEnding(app),
  });
  // The style is set as a property: a policy of `style-src 'self'` forbids it as an attribute.
  return html`${problemView(app)}
    <div part="table" class="table ${state}" role="group" aria-label=${words.text("game")} tabindex="-1"
      .style=${`--piles:${position.piles.length}`} @keydown=${(event: KeyboardEvent) => handleKey(app, event)}
      @click=${pointer} @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer} @pointercancel=${pointer}>
      <p part="title" class="title">${session.current ? words.title(session.current.play) : ""}</p>
      ${WATERMARK}${controlsView(app)}${deckView(app, marks)}${oddsView(app)}${noteView(app)}${endingView(app)}
      ${heldView(app, marks)}${pilesView(app, marks)}
      <div class="lifted">${marks.dragged.map((card) => cardView(words, card))}</div>
      <div class="effects" aria-hidden="true"></div>
    </div>
    <div class="spoken" role="status">${keyed(notices.announcement, html`<p>${notices.takeAnnouncement()}</p>`)}</div>
    ${panels.view()}`;
}

function problemView(app: App): TemplateResult | typeof nothing {
  const { notices, words } = app;
  if (!notices.problem) return nothing;
  const dismiss = (): void => {
    notices.problem = null;
    app.redraw();
  };
  return html`<div part="error" class="problem"><p role="alert">${words.text("error", { ...notices.problem })}</p>
    ${iconButton("close", words.text("close"), dismiss)}</div>`;
}
