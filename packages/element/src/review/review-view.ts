import type { Review, ReviewedTurn, TurnReview } from "@corner-suite/analysis";
import { reviewPhrases } from "@corner-suite/analysis/phrases";
import { positionOf } from "@corner-suite/engine/game";
import { html, nothing, type TemplateResult } from "lit";
import { askSolution } from "../state/help.ts";
import { gameOf } from "../state/state.ts";
import { explain } from "../texts/explanations.ts";
import { later } from "../texts/later.ts";
import { rescue } from "../thinking/answers.ts";
import { iconButton, textButton } from "../views/buttons.ts";
import { waitingView } from "../views/note.ts";
import type { Scene } from "../views/scene.ts";
import { chartView } from "./chart.ts";
import { drawsTableView, turnButton } from "./draws-table.ts";
import { tablePicture } from "./table-picture.ts";
import { leaveFor, playOn, shownTurn, showTurn } from "./turns.ts";
import { planInShort, points, signedPoints, turnChance, turnHeading } from "./wording.ts";

/** The chance over the draws, the table at the chosen one, and what a look at the stock adds. */
export function reviewView(scene: Scene): TemplateResult {
  const { state, words } = scene;
  const { review, play } = state.panel ?? {};
  if (!review) return html`<div class="choices">${state.question ? waitingView(scene) : nothing}</div>`;
  const turn = shownTurn(state, review);
  const isKinder = play?.grade !== null;
  return html`<div class="analysis">
      <div>${leadView(scene, review, isKinder)}${chartView(scene, review, turn)}
        <small>${later(words, isKinder ? "kinderDeal" : "fairShuffle")}</small></div>
      <div>${turnView(scene, review, turn)}</div>
    </div>
    ${mistakesView(scene, review)}${hindsightView(scene, review)}${drawsTableView(scene, review.turns)}`;
}

/** A deal that was picked to be winnable is lucky by design, so its luck is not worth a word. */
function leadView({ words }: Scene, { turns }: TurnReview, isKinder: boolean): TemplateResult {
  const sum = (figure: "skill" | "luck"): number => turns.reduce((all, turn) => all + turn[figure], 0);
  const given = points(-sum("skill"));
  return html`<p class="lead"><b>${later(words, given > 1 ? "gaveAway" : "gaveNothing", { points: given })}</b>
    ${isKinder ? nothing : later(words, "luckInAll", { points: signedPoints(sum("luck")) })}</p>`;
}

function turnView(scene: Scene, { turns }: TurnReview, turn: ReviewedTurn): TemplateResult {
  const { state, words, act } = scene;
  const { record } = state.panel?.play ?? gameOf(state).play;
  const position = positionOf({ ...record, moves: record.moves.slice(0, turn.index) });
  const stepper = (label: "earlierDraw" | "laterDraw", by: number): TemplateResult =>
    html`<span class=${label}>${iconButton("step", later(words, label), () => turns[turn.draw + by - 1] && act((now) => showTurn(now, turn.draw + by)))}</span>`;
  const verdict = turn.mistake ? html`<b class="mistaken">${later(words, "mistake")}</b> ` : nothing;
  const isWorthNaming = turn.mistake || points(turn.skill) < 0;
  const plan = turn.better && isWorthNaming ? planInShort(words, position, turn.better) : "";
  return html`<div class="stepper">${stepper("earlierDraw", -1)}
      <p aria-live=${state.question ? "off" : "polite"}><b>${turnHeading(words, turn)}</b> <small>${turnChance(words, turn)}</small></p>${stepper("laterDraw", 1)}</div>
    ${tablePicture(scene, position)}
    <div class="plan"><p>${verdict}${plan && later(words, "betterPlan", { plan })}</p>
      ${textButton(later(words, "playOn"), () => leaveFor(scene, (now) => playOn(now, turn)), true)}</div>`;
}

function mistakesView(scene: Scene, { turns }: TurnReview): TemplateResult | typeof nothing {
  const buttons = turns
    .filter(({ mistake }) => mistake)
    .map((turn) =>
      turnButton(scene, turn, later(scene.words, "mistakeAt", { draw: turn.draw, points: signedPoints(turn.skill) })),
    );
  return buttons.length > 0
    ? html`<h3>${later(scene.words, "mistakes")}</h3><div class="mistakes">${buttons}</div>`
    : nothing;
}

/** Where a lost game was lost, which takes a look at the stock. */
function hindsightView(scene: Scene, review: Review): TemplateResult | typeof nothing {
  const { status, verdict, losingMove } = review;
  if (status === "won") return nothing;
  const { words } = scene;
  const back =
    losingMove &&
    textButton(later(words, "goBack", { draw: losingMove.draw }), () =>
      leaveFor(scene, (now) => rescue(now, losingMove)),
    );
  const watch =
    verdict === "winnable" ? textButton(later(words, "watch"), () => leaveFor(scene, askSolution)) : nothing;
  return html`<h3>${later(words, "hindsight")}</h3><p class="story">${explain(reviewPhrases(review))(words)}</p><div class="actions">${back}${watch}</div>`;
}
