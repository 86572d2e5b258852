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
  return html`<div class="ending-place"><div part="ending" class="ending ${snapshot.status}" role="group" aria-label=${heading} tabindex="-1">
    <div class="emblem">${(snapshot.status === "won" ? COURT : snapshot.drawn ? [snapshot.drawn] : []).map((card) => cardPicture(words, card))}</div>
    <p><b>${heading}</b> ${help.shownReview?.story() ?? (notices.note?.isRefusal ? null : notices.note?.text) ?? detail}</p>
    <div class="choices">${thinker.job ? waitingView(app) : choicesView(app, snapshot.status === "lost")}</div>
    ${iconButton("close", words.text("close"), () => panels.closeEnding())}</div></div>`;
}

function choicesView(app: App, isLost: boolean): unknown[] {
  const { words, help, dealer } = app;
  const review = help.shownReview;
  const losingMove = review?.losingMove;
  const canHelp = isLost && app.offers("hint");
  return [
    canHelp && !review && textButton(words.text("review"), () => help.review(), true),
    losingMove && textButton(words.text("goBack", { draw: losingMove.draw }), () => help.rescue(losingMove), true),
    review?.isWinnable && textButton(words.text("watch"), () => help.solution()),
    isLost && !review && app.offers("restart") && textButton(words.text("restart"), () => app.actions.restart()),
    app.offers("new") && textButton(words.text("new"), () => dealer.newGame(), !isLost),
  ].filter(Boolean);
}
