import { uncheckedDrawOdds } from "@corner-suite/analysis/odds";
import { RANKS } from "@corner-suite/engine/cards";
import { uncheckedView } from "@corner-suite/engine/view";
import { html, nothing, type TemplateResult } from "lit";
import { isPlaying, setting, tableOf } from "../state/state.ts";
import { classes } from "./card.ts";
import type { Scene } from "./scene.ts";

const SUMMARIES = ["odds", "oddsSafe", "oddsWaiting"] as const;

/** The risk of the next draw, and for each rank how many cards are still to come. */
export function oddsView({ state, words }: Scene): TemplateResult | typeof nothing {
  if (setting(state, "hideOdds")) return nothing;
  const position = tableOf(state);
  const view = uncheckedView(position);
  const odds = uncheckedDrawOdds(view);
  const isDrawNext = isPlaying(state) && !position.drawn;
  const losing = isDrawNext ? odds.losingRanks : [];
  const summary = isDrawNext ? (losing.length > 0 ? "odds" : "oddsSafe") : "oddsWaiting";
  const ranks = RANKS.map((rank) => {
    const left = view.unseen.filter((card) => card[0] === rank).length;
    return html`<span class=${classes({ gone: left === 0, loses: losing.includes(rank) })}
      data-label=${words.rank(rank, "rankLabels")} .style=${`--left:${left}`}></span>`;
  });
  const names = losing.map((rank) => words.rank(rank, "rankNames")).join(", ");
  // Unseen, they keep room for the longest summary, so that the piles stay where they are when one wraps.
  const spacers = SUMMARIES.map((key) => html`<i data-label=${words.text(key, { fits: 48, unseen: 48 })}></i>`);
  return html`<div part="odds" class="odds">
    <p><span>${words.text(summary, { fits: odds.fits, unseen: odds.unseen })}
      <span class="spoken">${names && words.text("losingRanks", { ranks: names })}</span></span>${spacers}</p>
    <div class="ranks" aria-hidden="true">${ranks}</div></div>`;
}
