import type { JudgedTurn, TurnReview } from "@corner-suite/analysis";
import { planSteps } from "@corner-suite/analysis/plan-steps";
import { judgedTurns, turnPhrases } from "@corner-suite/analysis/story";
import type { GameRecord } from "@corner-suite/engine";
import { uncheckedPosition } from "@corner-suite/engine/game";
import { DRAW } from "@corner-suite/engine/notation";
import { advance } from "@corner-suite/engine/position";
import { html, nothing, type TemplateResult } from "lit";
import { type IconName, icon } from "../art/icons.ts";
import type { Change } from "../state/state.ts";
import { explain } from "../texts/explanations.ts";
import { later } from "../texts/later.ts";
import type { LaterKey } from "../texts/later-texts.ts";
import type { Scene } from "../views/scene.ts";
import { tablePicture } from "./table-picture.ts";
import { betterPlan, showTurn } from "./turns.ts";
import { stepInShort, turnChance, turnHeading } from "./wording.ts";

/** One draw: its chance, what was wrong with the moves, and its table, on which the better moves are shown one by one. */
export function turnView(scene: Scene, record: GameRecord, review: TurnReview, turn: JudgedTurn): TemplateResult {
  const { state, words, act } = scene;
  const { draw } = turn;
  const start = uncheckedPosition({ ...record, moves: record.moves.slice(0, turn.index) });
  const plan = betterPlan(review, turn);
  const steps = planSteps(start, plan?.moves ?? []);
  const made = planSteps(start, record.moves.slice(turn.index, record.moves.indexOf(DRAW, turn.index) + 1));
  const firstOther = steps.findIndex(({ card, onto }, step) => card !== made[step]?.card || onto !== made[step]?.onto);
  // It opens where the better moves part from the player's. The plan may change while the review is refined.
  const at = Math.max(0, Math.min(state.panel?.step ?? firstOther, steps.length - 1));
  const comment = explain(turnPhrases(review, turn))(words);
  const position = steps
    .slice(0, at)
    .flatMap(({ moves }) => moves)
    .reduce(advance, start);
  // A button that has run out stays focusable.
  const button = (name: IconName, label: LaterKey, isOn: unknown, change: Change): TemplateResult =>
    html`<button part="button" class="button ${label}" aria-label=${later(words, label)} title=${later(words, label)}
      aria-disabled=${!isOn} @click=${() => isOn && act(change)}>${icon(name)}</button>`;
  const toDraw = (label: LaterKey, other: number): TemplateResult =>
    button(
      "step",
      label,
      judgedTurns(review).find((each) => each.draw === other),
      (now) => showTurn(now, other),
    );
  const toStep = (label: LaterKey, other: number): TemplateResult =>
    button("play", label, steps[other], (now) => showTurn(now, draw, other));
  const live = state.question ? "off" : "polite";
  const progress = later(words, "progress", { step: at + 1, steps: steps.length });
  return html`<div class="stepper">${toDraw("earlierDraw", draw - 1)}
      <p aria-live=${live}><b>${turnHeading(words, turn)}</b> <small>${turnChance(words, turn)}</small></p>${toDraw("laterDraw", draw + 1)}</div>
    ${comment ? html`<p class="verdict">${turn.mistake ? html`<b class="mistaken">${later(words, "mistake")}</b>` : nothing} ${comment}</p>` : nothing}
    ${
      steps[at]
        ? html`<div class="stepper plan">${toStep("earlierMove", at - 1)}
          <p aria-live=${live}><b>${later(words, "betterPlan", { plan: stepInShort(words, steps[at]) })}</b>
            <small>${plan?.peeked ? `${later(words, "hindsight")} · ${progress}` : progress}</small></p>${toStep("step", at + 1)}</div>`
        : nothing
    }
    ${tablePicture(scene, position, steps[at])}`;
}
