import type { Advice, AdviceOption } from "@corner-suite/analysis";
import type { View } from "@corner-suite/engine";
import { gameInWords, plural } from "@corner-suite/report/wording";
import { percent, planInShort, planLines, points, tableLines } from "../table-text.ts";

/** For someone with the cards in front of them: the table as it was understood, the plan, and what else was tried. */
export function describeAdvice(
  view: View,
  { chance, interval, futures, exact, moves, options }: Advice,
  goal?: number,
): string {
  const game = gameInWords({ rules: view.rules.name, piles: view.rules.piles });
  const table = [
    `The table, base first (${game}, ${plural(view.unseen.length, "card")} undrawn):`,
    ...tableLines(view),
  ];
  if (options.length === 0) return [...table, "", `The game is over, and ${chance === 1 ? "won" : "lost"}.`].join("\n");
  const odds = exact ? percent(chance) : `${percent(chance)} (${interval.map(percent).join(" to ")})`;
  const lines = [
    ...table,
    "",
    `The chance to ${goal ? `place ${goal} cards` : "win"} is ${odds}, with this plan:`,
    ...planLines(view, moves),
  ];
  if (options.length > 1)
    lines.push("", "Other plans:", ...options.slice(1).flatMap((rival) => rivalLines(view, rival)));
  if (exact) lines.push("", "The chances are exact: those of perfect play, without seeing the stock.");
  else {
    const sample = `${plural(futures, "fair shuffle")} of the undrawn cards${options.length > 1 ? ", the same for each plan" : ""}`;
    lines.push("", "A chance is how often the expert wins from there, without seeing the stock,", `in ${sample}.`);
  }
  return lines.join("\n");
}

function rivalLines(view: View, { chance, moves, behind: [low, high] }: AdviceOption): string[] {
  const lead = low === high ? points(low) : `${points(low)} to ${points(high)}`;
  const gap = low > 0 ? `worse by ${lead} points` : `as good${low === high ? "" : ", within the sampling noise"}`;
  return [`${percent(chance).padStart(7)}  ${gap}`, ...planInShort(view, moves).map((step) => `           ${step}`)];
}
