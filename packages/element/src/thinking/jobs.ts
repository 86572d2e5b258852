import {
  canStillWin,
  dailyDeal,
  fairHint,
  findDeal,
  type GradedDeal,
  type Hint,
  reviewTurnsInSteps,
  runMoves,
  shortSolution,
  type TurnReview,
  winChance,
} from "@corner-suite/analysis";
import { type Card, type Engine, type GameRecord, type Move, positionOf, type Verdict } from "@corner-suite/engine";
import type { DealRequest } from "../state/deal-request.ts";

/** An engine, and how much it may be asked to do. */
export interface Mind {
  readonly engine: Engine;
  readonly name: "wasm" | "reference";
  readonly budget: number;
  /** Undefined leaves each search its own limit. */
  readonly layouts: number | undefined;
  /** How exact a chance has to be. Undefined leaves that to the analysis. */
  readonly precision: number | undefined;
  /** How many bounded searches for a deal are made, one after the other. */
  readonly dealRounds: number;
}

export interface DealWanted extends DealRequest {
  readonly seed: number;
  readonly date: string | null;
}

/** A way to win, and how many of the game's moves it keeps. */
export interface Win {
  readonly verdict: Verdict;
  readonly keep: number;
  readonly moves: readonly Move[];
}

/** For each pile, the moves that carry a run there. */
export type Routes = readonly (readonly Move[] | null)[];

interface Signatures {
  hint: [input: GameRecord, answer: Hint | null];
  outlook: [input: GameRecord, answer: Verdict];
  solution: [input: GameRecord, answer: Win];
  review: [input: GameRecord, answer: TurnReview];
  chance: [input: GameRecord, answer: number];
  /** `goal` is where the run is to go once the routes are known. */
  routes: [
    input: Omit<GameRecord, "goal"> & { readonly card: Card; readonly goal?: number | "obvious" },
    answer: Routes,
  ];
  deal: [input: DealWanted, answer: GradedDeal | null];
}

export type JobName = keyof Signatures;
export type JobInput<Name extends JobName> = Signatures[Name][0];
export type JobAnswer<Name extends JobName> = Signatures[Name][1];

export type Job<Name extends JobName = JobName> = {
  [Each in Name]: { readonly name: Each; readonly input: JobInput<Each> };
}[Name];

/** `answer` is missing if the job failed. */
export interface Reply {
  readonly engine: Mind["name"];
  readonly answer?: unknown;
  /** Whether a better answer is still to come. */
  readonly isPartial?: boolean;
}

/** Awaited between the parts of a long job, with the answer so far if there is a new one. It may throw to end the job. */
type Pause<Answer> = (soFar?: Answer) => Promise<void>;

type Jobs = {
  [Name in JobName]: (
    input: JobInput<Name>,
    mind: Mind,
    pause: Pause<JobAnswer<Name>>,
  ) => JobAnswer<Name> | Promise<JobAnswer<Name>>;
};

const JOBS: Jobs = {
  hint: (game, { layouts }) => fairHint(positionOf(game), { layouts, goal: game.goal }),
  outlook: (game, { engine, budget }) => canStillWin(engine, game, { budget }).verdict,
  solution: findWin,
  review,
  chance: (game, { engine, precision }) => winChance(engine, positionOf(game), { precision, goal: game.goal }).chance,
  routes: (game, { layouts }) => {
    const table = positionOf(game);
    return table.piles.map((_, index) => runMoves(table, game.card, index + 1, { layouts }));
  },
  deal: searchForDeal,
};

export async function runJob<Name extends JobName>(
  { name, input }: Job<Name>,
  mind: Mind,
  pause: Pause<Reply>,
): Promise<Reply> {
  const engine = mind.name;
  try {
    const passOn: Pause<unknown> = (answer) => pause(answer ? { engine, answer, isPartial: true } : undefined);
    return { engine, answer: await JOBS[name](input, mind, passOn) };
  } catch {
    return { engine };
  }
}

async function review(game: GameRecord, mind: Mind, pause: Pause<TurnReview>): Promise<TurnReview> {
  const { engine, budget, layouts, precision } = mind;
  const options = { budget, layouts, precision };
  const steps = reviewTurnsInSteps(engine, game, options);
  for (;;) {
    const { value } = steps.next();
    if (value?.isFinal) return value;
    await pause(value ?? undefined);
  }
}

function findWin(game: GameRecord, { engine, budget, layouts }: Mind): Win {
  const keep = game.moves.length;
  const fromHere = shortSolution(engine, game, { budget, layouts });
  if (fromHere.verdict === "winnable" || keep === 0) return { ...fromHere, keep };
  return { ...shortSolution(engine, { ...game, moves: [] }, { budget, layouts }), keep: 0 };
}

async function searchForDeal(wanted: DealWanted, mind: Mind, pause: Pause<never>): Promise<GradedDeal | null> {
  const { rules, piles, difficulty: grade, seed, date } = wanted;
  let nearest: GradedDeal | null = null;
  let skip = 0;
  for (let round = 0; round < mind.dealRounds; round++) {
    const options = { rules, piles, grade, seed, layouts: mind.layouts, skip };
    const { found, tried } = date ? dailyDeal(date, options) : findDeal(options);
    if (found && (date || found.grade === grade)) return found;
    nearest ??= found;
    skip = tried;
    await pause();
  }
  return nearest;
}
