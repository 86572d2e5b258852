import type { Review, ReviewedTurn, TurnReview } from "@corner-suite/analysis";
import { positionOf } from "@corner-suite/engine/game";
import { html, nothing, type TemplateResult } from "lit";
import { attempt } from "../panels/attempt.ts";
import { askSolution } from "../state/help.ts";
import { gameOf } from "../state/state.ts";
import { later } from "../texts/later.ts";
import { rescue } from "../thinking/answers.ts";
import { iconButton, textButton } from "../views/buttons.ts";
import { storyView } from "../views/help.ts";
import { waitingView } from "../views/note.ts";
import type { Scene } from "../views/scene.ts";
import { chartView } from "./chart.ts";
import { drawsTableView, turnButton } from "./draws-table.ts";
import { tablePicture } from "./table-picture.ts";
import { playOn, shownTurn, showTurn } from "./turns.ts";
import { planInShort, points, signedPoints, turnChance, turnHeading } from "./wording.ts";

/** The chance over the draws, the table at the chosen one, and what a look at the stock adds. */
export function reviewView(scene: Scene): TemplateResult {
  const { state, words } = scene;
  const { review } = state;
  if (!review || !("turns" in review))
    return html`<div class="choices">${state.question ? waitingView(scene) : nothing}</div>${review && hindsightView(scene, review)}`;
  const turn = shownTurn(state, review);
  const isKinder = gameOf(state).play.grade !== null;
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
  const { record } = gameOf(state).play;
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
      ${textButton(later(words, "playOn"), () => attempt(scene, (now) => playOn(now, turn)), true)}</div>`;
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
function hindsightView(scene: Scene, { status, verdict, losingMove }: Review): TemplateResult | typeof nothing {
  if (status === "won") return nothing;
  const { words } = scene;
  const back =
    losingMove &&
    textButton(later(words, "goBack", { draw: losingMove.draw }), () =>
      attempt(scene, (now) => rescue(now, losingMove)),
    );
  const watch = verdict === "winnable" ? textButton(later(words, "watch"), () => attempt(scene, askSolution)) : nothing;
  return html`<h3>${later(words, "hindsight")}</h3><p class="story">${storyView(scene)}</p><div class="actions">${back}${watch}</div>`;
}
