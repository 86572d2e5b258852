import type { JudgedTurn, TurnReview } from "@corner-suite/analysis";
import { judgedTurns, storyPhrases } from "@corner-suite/analysis/story";
import { html, nothing, type TemplateResult } from "lit";
import { attempt } from "../panels/attempt.ts";
import { resume } from "../state/dealing.ts";
import { askSolution } from "../state/help.ts";
import { allowance } from "../state/limits.ts";
import type { Play } from "../state/play.ts";
import { hasFreeHelp } from "../state/state.ts";
import { explain } from "../texts/explanations.ts";
import { later } from "../texts/later.ts";
import { textButton } from "../views/buttons.ts";
import { waitingView } from "../views/note.ts";
import type { Scene } from "../views/scene.ts";
import { chartView } from "./chart.ts";
import { drawsTableView, turnButton } from "./draws-table.ts";
import { turnView } from "./turn-view.ts";
import { playOn, shownTurn, turnToPlayOn } from "./turns.ts";

/** The game's story, the chance over its draws, the table at the chosen one, and the way back into the game. */
export function reviewView(scene: Scene): TemplateResult {
  const { state, words } = scene;
  const { review, play } = state.panel ?? {};
  const turn = review && shownTurn(state, review);
  if (!play || !review || !turn)
    return html`<div class="choices">${state.question ? waitingView(scene) : nothing}</div>`;
  const [headline, ...story] = storyPhrases(review);
  const turns = judgedTurns(review);
  const mistakes = turns
    .filter(({ mistake }) => mistake)
    .map((each) => turnButton(scene, each, later(words, "drawNumber", { draw: each.draw })));
  return html`<div class="analysis">
      <div><p class="story"><b>${explain([headline])(words)}</b> ${explain(story)(words)}</p>${chartView(scene, review, turn)}</div>
      <div>${turnView(scene, play.record, review, turn)}</div>
    </div>
    ${mistakes.length > 0 ? html`<h3>${later(words, "mistakes")}</h3><div class="mistakes">${mistakes}</div>` : nothing}
    <small class="about">${later(words, "fairShuffle")} ${play.grade ? later(words, "kinderDeal") : nothing}</small>
    ${drawsTableView(scene, turns)}${actionsView(scene, play, review, turn)}`;
}

function actionsView(scene: Scene, play: Play, review: TurnReview, shown: JudgedTurn): unknown {
  const { state, words } = scene;
  const turn = allowance(state, "undo", play) > 0 && turnToPlayOn(review, shown);
  const buttons = [
    turn &&
      textButton(
        later(words, turn === shown ? "playOn" : "goBack", { draw: turn.draw }),
        () => attempt(scene, (now) => playOn(now, play, review, turn)),
        review.finding !== "won",
      ),
    review.verdict === "winnable" &&
      review.finding !== "won" &&
      hasFreeHelp(state) &&
      textButton(later(words, "watch"), () => attempt(scene, (now) => askSolution(resume(now, play.id)))),
  ].filter(Boolean);
  return buttons.length > 0 ? html`<div class="sheet-bottom"><div class="actions">${buttons}</div></div>` : nothing;
}
