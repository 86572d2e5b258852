// Solvitaire (Blake and Gent) has no goal of emptying the stock, so it is given an equivalent game. The stock is a
// stacked reserve with the king of spades under it, and that king is the one card that the foundations still lack.

import { type Card, referenceEngine } from "@corner-suite/engine";
import { DECK_SIZE, RANKS } from "@corner-suite/engine/cards";
import { cardsOf, countOf, dealAt, LOST, UNKNOWN, WON } from "@corner-suite/simulation/chunks";
import type { Attempt, Contestant } from "../contestant.ts";
import type { Terms } from "../workloads.ts";
import { programError, runProgram } from "./program.ts";

const SLICE_SECONDS = 1;
const RESULT_LINE = /^[^,\n]*, (solved|unsolvable|timed-out|memory-limit-reached), (\d+),/m;
const OUTCOME_OF: Readonly<Record<string, number>> = { solved: WON, unsolvable: LOST };

const ACE_TO_QUEEN = RANKS.slice(0, -1).map(spellRank);
/** The clubs start from their king, so that they are full with the queen on top and take no club of the stock. */
const FOUNDATIONS = [
  ...[..."HD"].flatMap((suit) => [...ACE_TO_QUEEN, "K"].map((rank) => rank + suit)),
  ...ACE_TO_QUEEN.map((rank) => `${rank}S`),
  ...["K", ...ACE_TO_QUEEN].map((rank) => `${rank}C`),
];

export function solvitaireContestant(path: string, { piles }: Terms, timeoutSeconds: number): Contestant {
  return {
    name: "solvitaire",
    sliceSeconds: SLICE_SECONDS,
    async play(deals): Promise<Attempt> {
      const answers = new Uint8Array(countOf(deals));
      let seconds = 0;
      for (const index of answers.keys()) {
        const result = await classify(path, piles, cardsOf(dealAt(deals, index), referenceEngine), timeoutSeconds);
        answers[index] = result.outcome;
        seconds += result.seconds;
      }
      return { answers, seconds };
    },
  };
}

async function classify(
  path: string,
  piles: number,
  cards: readonly Card[],
  timeoutSeconds: number,
): Promise<{ outcome: number; seconds: number }> {
  const files = { "rules.json": JSON.stringify(rulesFor(piles)), "deal.json": JSON.stringify(dealFor(piles, cards)) };
  const timeout = String(Math.ceil(timeoutSeconds * 1000));
  const args = ["--custom-rules", "rules.json", "--timeout", timeout, "--classify", "deal.json"];
  const { stdout, stderr } = await runProgram(path, args, files);
  const [, verdict, milliseconds] = RESULT_LINE.exec(stdout) ?? [];
  if (!verdict) throw programError(path, "did not classify a deal as Solvitaire does", stdout.trim() || stderr);
  // It gives the time of its search alone, rounded down to a millisecond: half of one is lost on average.
  return { outcome: OUTCOME_OF[verdict] ?? UNKNOWN, seconds: (Number(milliseconds) + 0.5) / 1000 };
}

function rulesFor(piles: number): object {
  return {
    "tableau piles": { count: piles, "build policy": "any-suit", "spaces policy": "any", "move built group": "no" },
    foundations: { removable: false },
    reserve: { size: DECK_SIZE + 1, stacked: true },
  };
}

/** Suits never matter, so each card takes one in which it cannot go to a foundation. */
function dealFor(piles: number, cards: readonly Card[]): object {
  const stock = cards.map(([rank]) => (rank === "K" ? "KD" : `${spellRank(rank)}C`));
  return {
    "tableau piles": Array.from({ length: piles }, () => []),
    foundations: FOUNDATIONS,
    reserve: ["KS", ...stock.reverse()],
  };
}

function spellRank(rank: string): string {
  return rank === "T" ? "10" : rank;
}
