import { html, nothing, type TemplateResult } from "lit";
import { harmless } from "../state/input.ts";
import { PACES } from "../state/settings.ts";
import { setting, speedOf, tableOf } from "../state/state.ts";
import { controlsView, iconButton } from "./buttons.ts";
import { cardView, classes } from "./card.ts";
import { AXIS_MARKS } from "./geometry.ts";
import { hasEnding, noteView } from "./note.ts";
import { oddsView } from "./odds.ts";
import type { LessonParts, Scene } from "./scene.ts";
import { deckView, heldView, marksOf, pilesView } from "./spots.ts";

/** `input` hears the table's keys and pointers. */
export function tableView(scene: Scene, input: EventListener, liveRegion: TemplateResult): TemplateResult {
  const { state, words, layout } = scene;
  const marks = marksOf(state);
  const { title, controls, note } = partsOf(scene);
  const isDiagram = state.attributes.mode === "view";
  const flags = classes({
    "four-colour": setting(state, "fourColour"),
    dragging: marks.dragged.length > 0,
    swapped: setting(state, "leftHanded"),
    fitted: layout,
    sideways: layout?.isSideways,
    stacked: !layout?.isSideways,
    ended: hasEnding(state),
    diagram: isDiagram,
  });
  // The style is set as a property: a policy of `style-src 'self'` forbids it as an attribute.
  return html`<div class="frame">${problemView(scene)}
    <div part="table" class="table ${flags}" role="group" aria-label=${words.text("game")} tabindex=${isDiagram ? nothing : -1}
      .style=${`--pace:${PACES[speedOf(state)]};${sizesOf(scene)}`} @keydown=${input}
      @click=${input} @pointerdown=${input} @pointermove=${input} @pointerup=${input} @pointercancel=${input}
      @touchmove=${input} @contextmenu=${input}>
      <div class="heading"><p part="title">${title}</p>${scene.later?.timerView(scene)}</div>
      <i class="gauge"></i>${AXIS_MARKS}${controls}${deckView(scene, marks)}${isDiagram ? nothing : oddsView(scene)}${note}${scene.later?.endingView(scene)}
      ${heldView(scene, marks)}${pilesView(scene, marks)}
      <div class="lifted">${marks.dragged.map((card) => cardView(words, card, layout?.isBold))}</div>
      <div class="effects" aria-hidden="true"></div>
    </div></div>
    ${liveRegion}${scene.later?.panelView(scene)}`;
}

/** What stands around the cards. A diagram has none of it. */
function partsOf(scene: Scene): Partial<LessonParts> {
  const { state, words, later } = scene;
  if (state.attributes.mode === "view") return {};
  const title = state.game && words.title(state.game.play);
  if (state.attributes.mode === "replay") return { title, ...later?.replayParts(scene) };
  if (state.lesson && later) return later.lessonParts(scene, state.lesson);
  return { title, controls: controlsView(scene), note: noteView(scene) };
}

function sizesOf({ state, layout }: Scene): string {
  if (!layout) return `--piles:${tableOf(state).piles.length}`;
  return `--columns:${layout.columns};--size:${layout.cardWidth}px;--pile:${layout.pileHeight}px;--strip:${layout.strip}`;
}

function problemView({ state: { problem }, words, act }: Scene): TemplateResult | typeof nothing {
  if (!problem) return nothing;
  return html`<div part="error" class="problem"><p role="alert">${words.error(problem)}</p>
    ${iconButton("close", words.text("close"), () => act(harmless((now) => ({ ...now, problem: null }))))}</div>`;
}
