import type { Card, Engine, PlayerName, RuleSetName } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { plural } from "@corner-suite/report/wording";
import {
  cardsOf,
  countOf,
  type Deals,
  dealAt,
  playBatch,
  type Setting,
  UNKNOWN,
  WON,
} from "@corner-suite/simulation/chunks";

export type WorkloadName = "deal" | "perft" | "solve" | "hard" | "random" | "greedy" | "expert";

/** The game that a workload plays. */
export interface Terms {
  readonly rules: RuleSetName;
  readonly piles: number;
  readonly budget: number;
}

/** One number a deal, in order. */
export type Answers = Uint8Array | Uint32Array;

export interface Workload {
  readonly title: string;
  /** Who plays the deals, if anyone does. */
  readonly player?: PlayerName;
  /** The answer that says nothing about its deal. */
  readonly unknown?: number;
  /** The answer for a deal that is won. */
  readonly win?: number;
  answer(engine: Engine, terms: Terms, deals: Deals): Answers;
  inWords(answer: number): string;
}

/** Thousands of sequences a deal with nine piles, so that setting up the game hardly counts. */
export const PERFT_DEPTH = 6;

export const WORKLOADS: Readonly<Record<WorkloadName, Workload>> = {
  deal: {
    title: "Dealing",
    answer: (engine, _, deals) => answerEach(engine, deals, checksumOf),
    inWords: (checksum) => `cards with checksum ${checksum.toString(16)}`,
  },
  perft: {
    title: `Perft to depth ${PERFT_DEPTH}`,
    answer: (engine, { rules, piles }, deals) =>
      answerEach(engine, deals, (cards) => engine.perft({ rules, piles, cards }, PERFT_DEPTH)),
    inWords: (sequences) => plural(sequences, "move sequence"),
  },
  solve: solving("Solver"),
  hard: solving("Solver on the hard deals"),
  random: playing("Random player", "random"),
  greedy: playing("Greedy player", "greedy"),
  expert: playing("Expert player", "expert"),
};

export function isFairPlay(workload: WorkloadName): boolean {
  return (WORKLOADS[workload].player ?? "solver") !== "solver";
}

/** A player and its game, as the simulation package names them. */
export function settingOf(player: PlayerName, { rules, piles, budget }: Terms): Setting {
  return { rules, piles, player, budget, seed: null };
}

function solving(title: string): Workload {
  return {
    title,
    player: "solver",
    unknown: UNKNOWN,
    win: WON,
    answer: (engine, terms, deals) => playBatch(engine, settingOf("solver", terms), deals).outcomes,
    inWords: (outcome) => (outcome === WON ? "winnable" : "unwinnable"),
  };
}

function playing(title: string, player: PlayerName): Workload {
  return {
    title,
    player,
    win: DECK_SIZE,
    answer: (engine, terms, deals) => playBatch(engine, settingOf(player, terms), deals).scores,
    inWords: (score) => (score === DECK_SIZE ? "a win" : `a score of ${score}`),
  };
}

function answerEach(engine: Engine, deals: Deals, answer: (cards: Card[]) => number): Answers {
  const answers = new Uint32Array(countOf(deals));
  for (let index = 0; index < answers.length; index++) answers[index] = answer(cardsOf(dealAt(deals, index), engine));
  return answers;
}

/** FNV-1a, a card at a time. Keeping the cards themselves would time the garbage collector. */
export function checksumOf(cards: readonly Card[]): number {
  let sum = 0x811c9dc5;
  for (const card of cards) sum = Math.imul(sum ^ ((card.charCodeAt(0) << 8) | card.charCodeAt(1)), 0x01000193);
  return sum >>> 0;
}
