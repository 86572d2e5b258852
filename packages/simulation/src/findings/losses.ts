// Why and where each game was lost.
import type { BatchResult } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { LOSS_CAUSES, type LossCause } from "@corner-suite/engine/loss";
import { mapFields, totalOf, zeros } from "../counting/counts.ts";
import { type Finding, NONE } from "./finding.ts";

type Losses = NonNullable<BatchResult["losses"]> & Pick<BatchResult, "pilesNeeded">;

interface LossCounts {
  /** For each cause, by the draw that lost. At 0 are the games in which no one draw is to blame. */
  readonly dealsByDraw: Readonly<Record<LossCause, readonly number[]>>;
  /** The games that could have been won, by the draw after which they no longer could. */
  readonly dealsByNoWinAfter: readonly number[];
}

const DRAWS = DECK_SIZE + 1;
const PLAY = LOSS_CAUSES.indexOf("play");

export const losses: Finding<Losses, LossCounts> = {
  extrasFor: () => ({ explainLosses: true }),
  find: ({ batch }) => ({ ...batch.losses, pilesNeeded: batch.pilesNeeded }) as Losses,
  columns: {
    cause: ({ causes }) => ({ values: causes, words: LOSS_CAUSES }),
    piles_needed: ({ pilesNeeded }) => ({ values: pilesNeeded }),
    losing_draw: ({ draws }) => ({ values: draws }),
    no_win_after: ({ noWinAfter }) => ({ values: noWinAfter }),
  },
  zero: countLosses({ causes: new Int8Array() } as Losses),
  count: countLosses,
  fieldsOf: ({ dealsByDraw }) => ({ lostBy: mapFields(dealsByDraw, totalOf) }),
  detailsOf: ({ dealsByDraw, dealsByNoWinAfter }) => ({
    losingDraws: LOSS_CAUSES.flatMap((cause) =>
      dealsByDraw[cause].flatMap((deals, draw) => (deals > 0 && draw > 0 ? { cause, draw, deals } : [])),
    ),
    noWinAfter: dealsByNoWinAfter.flatMap((deals, draw) => (deals > 0 ? { draw, deals } : [])),
  }),
};

function countLosses({ causes, draws, noWinAfter }: Losses): LossCounts {
  const byCause = LOSS_CAUSES.map(() => zeros(DRAWS));
  const dealsByNoWinAfter = zeros(DRAWS);
  for (let i = 0; i < causes.length; i++) {
    if (causes[i] !== NONE) byCause[causes[i]][Math.max(0, draws[i])]++;
    if (causes[i] === PLAY && noWinAfter[i] !== NONE) dealsByNoWinAfter[noWinAfter[i]]++;
  }
  const dealsByDraw = Object.fromEntries(LOSS_CAUSES.map((cause, index) => [cause, byCause[index]]));
  return { dealsByDraw: dealsByDraw as Record<LossCause, number[]>, dealsByNoWinAfter };
}
