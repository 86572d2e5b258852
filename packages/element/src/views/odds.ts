import { drawOdds } from "@corner-suite/analysis/odds";
import { RANKS } from "@corner-suite/engine/cards";
import { viewOf } from "@corner-suite/engine/view";
import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import { classes } from "./card.ts";

/** The risk of the next draw, and for each rank how many cards are still to come. */
export function oddsView(app: App): TemplateResult | typeof nothing {
  if (app.setting("hideOdds")) return nothing;
  const { position, words } = app;
  const view = viewOf(position);
  const odds = drawOdds(view);
  const isDrawNext = app.isPlaying && !position.drawn;
  const losing = isDrawNext ? odds.losingRanks : [];
  const summary = isDrawNext ? (losing.length > 0 ? "odds" : "oddsSafe") : "oddsWaiting";
  const ranks = RANKS.map((rank) => {
    const left = view.unseen.filter((card) => card[0] === rank).length;
    return html`<span class=${classes({ gone: left === 0, loses: losing.includes(rank) })}
      data-label=${words.rank(rank, "rankLabels")} .style=${`--left:${left}`}></span>`;
  });
  const names = losing.map((rank) => words.rank(rank, "rankNames")).join(", ");
  return html`<div part="odds" class="odds">
    <p>${words.text(summary, { fits: odds.fits, unseen: odds.unseen })}
      <span class="spoken">${names && words.text("losingRanks", { ranks: names })}</span></p>
    <div class="ranks" aria-hidden="true">${ranks}</div></div>`;
}
