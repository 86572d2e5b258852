import type { Card } from "@corner-suite/engine";
import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import { iconButton, textButton } from "./buttons.ts";
import { cardPicture } from "./card.ts";
import { hasEnding, waitingView } from "./note.ts";

const COURT = ["JC", "KS", "QH"] as const;

/** How the game ended, and what to do next. */
export function endingView(app: App): TemplateResult | typeof nothing {
  if (!hasEnding(app)) return nothing;
  const { words, session, help, thinker, panels, notices } = app;
  const { snapshot } = session.game;
  const [heading, detail] = words.ending(snapshot);
  return html`<div class="ending-place"><div part="ending" class="ending ${snapshot.status} ${help.shownReview ? "reviewed" : ""}" role="group" aria-label=${heading} tabindex="-1">
    <div class="emblem">${emblemOf(app).map((card) => cardPicture(words, card))}</div>
    <p><b>${heading}</b> ${help.shownReview?.story() ?? (notices.note?.isRefusal ? null : notices.note?.text) ?? detail}</p>
    <div class="choices">${thinker.job ? waitingView(app) : choicesView(app, snapshot.status === "lost")}</div>
    ${iconButton("close", words.text("close"), () => panels.closeEnding())}</div></div>`;
}

/** On a phone the box covers the card that lost, so it shows that card, until a review needs the room. */
function emblemOf({ session, help }: App): readonly Card[] {
  const { status, drawn } = session.game.snapshot;
  if (status === "won") return COURT;
  return drawn && !help.shownReview ? [drawn] : [];
}

function choicesView(app: App, isLost: boolean): unknown[] {
  const { words, help, dealer } = app;
  const review = help.shownReview;
  const canHelp = isLost && app.offers("hint");
  return [
    canHelp && !review && textButton(words.text("review"), () => help.review(), true),
    ...((review && app.loader.loaded?.reviewButtons(app, review)) ?? []),
    isLost && !review && app.offers("restart") && textButton(words.text("restart"), () => app.actions.restart()),
    app.offers("new") && textButton(words.text("new"), () => dealer.newGame(), !isLost),
  ].filter(Boolean);
}
