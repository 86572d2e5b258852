import { html, nothing, type TemplateResult } from "lit";
import { closePanel } from "../state/controls.ts";
import { resume } from "../state/dealing.ts";
import { offers } from "../state/offers.ts";
import { hasMoves, type Play } from "../state/play.ts";
import { currentOf } from "../state/session.ts";
import type { Change } from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";

const SHOWN_AT_FIRST = 3;
const STANDINGS = { playing: "recentPlaying", won: "recentWon", lost: "recentLost" } as const;

/** The games that were left, each to be taken up again or reviewed. */
export function recentGamesView(scene: Scene): TemplateResult | typeof nothing {
  const { state, words } = scene;
  const plays = state.recent.filter((play) => play.id !== state.game?.play.id && hasMoves(play));
  if (plays.length === 0 || !offers(state, "new")) return nothing;
  const list = (some: Play[]): TemplateResult =>
    html`<ul class="recent">${some.map((play) => rowView(scene, play))}</ul>`;
  const older = plays.splice(SHOWN_AT_FIRST);
  return html`<h3>${later(words, "recentGames")}</h3>${list(plays)}
    ${older.length > 0 ? html`<details><summary>${later(words, "olderGames", { count: older.length })}</summary>${list(older)}</details>` : nothing}`;
}

function rowView(scene: Scene, play: Play): TemplateResult {
  const { state, words, act } = scene;
  const {
    status,
    snapshot: { score },
  } = currentOf(play);
  const { goal = 52 } = play.record;
  const title = words.title(play);
  const standing = later(words, play.isSolution ? "recentSolution" : STANDINGS[status], { score, goal });
  const button = (label: string, change: Change): TemplateResult =>
    html`<button part="button" class="button" aria-label=${later(words, "recentAction", { action: label, game: title, standing })}
      @click=${() => act(change)}>${label}</button>`;
  const canReview = status !== "playing" && offers(state, "hint");
  return html`<li><span><b>${title}</b> <small>${[standing, timeOf(play, words.language.locale)].filter(Boolean).join(" · ")}</small></span>
    ${canReview ? button(later(words, "reviewGame"), (now) => ({ ...now, panel: { name: "review", play } })) : nothing}
    ${button(later(words, status === "playing" ? "resume" : "showGame"), (now) => closePanel(resume(now, play.id)))}</li>`;
}

/** The time of day for a game of today, and otherwise the day. A game from the first format has neither. */
function timeOf({ time }: Play, locale: string): string {
  if (time === 0) return "";
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  const style = isToday ? ({ timeStyle: "short" } as const) : ({ month: "short", day: "numeric" } as const);
  try {
    return new Date(time).toLocaleString(locale, { ...style, numberingSystem: "latn" });
  } catch {
    // The page has no `lang`, or one that is no language tag.
    return new Date(time).toLocaleString(undefined, style);
  }
}
