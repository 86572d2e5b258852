import { DECK_SIZE } from "@corner-suite/engine/cards";
import { LOSS_CAUSES } from "@corner-suite/engine/loss";
import { colourOf, type Figure, roughPercent } from "@corner-suite/report";
import { count, plural } from "@corner-suite/report/wording";
import * as Plot from "@observablehq/plot";
import { totalOf } from "../counting/counts.ts";
import type { SimulationResult } from "../result.ts";
import { shareAxis } from "./setting-charts.ts";
import { CAUSES_IN_WORDS } from "./wording.ts";

interface Bar {
  readonly draw: number;
  readonly deals: number;
  readonly colour: string;
  readonly name: string;
}

/** Where the games were lost, if the run found that out and any one draw is to blame. */
export function lossCharts({ details, lost, sawStock, lostBy }: SimulationResult): Figure[] {
  const { losingDraws = [], noWinAfter = [] } = details;
  const look = (cause: keyof typeof CAUSES_IN_WORDS): Pick<Bar, "colour" | "name"> => ({
    colour: colourOf(1 + LOSS_CAUSES.indexOf(cause)),
    name: CAUSES_IN_WORDS[cause],
  });
  const unplaced = lost - totalOf(losingDraws.map(({ deals }) => deals));
  const rest = unplaced > 0 ? ` Not shown: ${count(unplaced)} in which no one draw is to blame.` : "";
  const draw = sawStock ? "the first draw that needs more piles than there are" : "the draw that lost them";
  const winnable = lostBy?.play ?? 0;
  return [
    ...chartByDraw(
      { title: "Where games are lost", caption: `Lost games by ${draw}.${rest}` },
      losingDraws.map((bar) => ({ ...bar, ...look(bar.cause) })),
      lost,
    ),
    ...chartByDraw(
      {
        title: "Where the last win went",
        caption: `The ${plural(winnable, "lost game")} that could have been won with the stock known, by the draw after which no win was left.`,
      },
      noWinAfter.map((bar) => ({ ...bar, ...look("play") })),
      winnable,
    ),
  ];
}

function chartByDraw(words: Pick<Figure, "title" | "caption">, bars: readonly Bar[], games: number): Figure[] {
  if (bars.length === 0) return [];
  const rects = bars.map(({ draw, deals, colour, name }) => ({
    left: draw - 0.42,
    right: draw + 0.42,
    share: deals / games,
    colour,
    title: `Draw ${draw}, ${name}: ${plural(deals, "game")} (${roughPercent(deals / games)})`,
  }));
  const plot: Plot.PlotOptions = {
    x: { label: "Draw", domain: [-1, DECK_SIZE + 1], ticks: [0, 10, 20, 30, 40, DECK_SIZE], labelArrow: "none" },
    y: shareAxis("Share of those games"),
    color: { type: "identity" },
    marks: [
      Plot.rectY(rects, { x1: "left", x2: "right", y: "share", fill: "colour", title: "title" }),
      Plot.ruleY([0]),
    ],
  };
  return [{ ...words, legend: [...new Map(bars.map(({ name, colour }) => [name, colour]))], plot }];
}
