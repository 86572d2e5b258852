import type { Engine } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { type Deals, UNKNOWN, WON } from "@corner-suite/simulation/chunks";
import { secondsSince } from "./clock.ts";
import type { ContestantSpeed } from "./report.ts";
import { type Answers, type Terms, WORKLOADS, type WorkloadName } from "./workloads.ts";

export interface Attempt {
  readonly answers: Answers;
  readonly seconds: number;
}

/** An engine or a program, set to do one kind of work. */
export interface Contestant {
  readonly name: string;
  /** How much work it is given at a time. The others take their turns in between. */
  readonly sliceSeconds: number;
  /** A fair player's loss says nothing about a deal, but the player has not given up on it. */
  readonly provesWinsOnly?: boolean;
  /** The rules do not fix a fair player's moves, so the scores of another build or engine are not compared. */
  readonly hasOwnPlayers?: boolean;
  /** It gives only its time, and no answers. */
  readonly isUncompared?: boolean;
  readonly via?: ContestantSpeed["via"];
  play(deals: Deals): Attempt | Promise<Attempt>;
}

export const ENGINE_SLICE_SECONDS = 0.1;

export function engineContestant(engine: Engine, workload: WorkloadName, terms: Terms): Contestant {
  return {
    name: engine.name,
    sliceSeconds: ENGINE_SLICE_SECONDS,
    play(deals): Attempt {
      const began = performance.now();
      const answers = WORKLOADS[workload].answer(engine, terms, deals);
      return { answers, seconds: secondsSince(began) };
    },
  };
}

/** The expert player among solvers: a deal that it wins must be winnable. */
export function expertContestant(engine: Engine, terms: Terms): Contestant {
  const expert = engineContestant(engine, "expert", terms);
  return {
    ...expert,
    name: `${engine.name} expert`,
    provesWinsOnly: true,
    async play(deals): Promise<Attempt> {
      const { answers, seconds } = await expert.play(deals);
      return { answers: answers.map((score) => (score === DECK_SIZE ? WON : UNKNOWN)), seconds };
    },
  };
}
