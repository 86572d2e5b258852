import { InputError, type RuleSetName } from "@corner-suite/engine";
import { checkRange, FAIR_PLAYER_NAMES, MAX_BATCH_SIZE } from "@corner-suite/engine/argument-checks";
import { MAX_DEAL_NUMBER, parseDealNumber } from "@corner-suite/engine/deal";
import { DEFAULT_PILES, DEFAULT_RULE_SET } from "@corner-suite/engine/rule-sets";
import { type Deals, isRange } from "@corner-suite/simulation/chunks";
import { HARD_DEALS } from "./hard-deals.ts";
import type { Basis, Work } from "./report.ts";
import { type BenchSettings, CHOICES, type Choice, type ProgramName } from "./settings.ts";
import type { Terms, WorkloadName } from "./workloads.ts";

/** One measurement of a run. */
export interface Measurement extends Terms {
  /** `engines` compares the two engines; a program's name compares an engine with that program. */
  readonly kind: "engines" | "tail" | "scaling" | "outputs" | ProgramName;
  readonly workload: WorkloadName;
  readonly deals: Deals;
  /** Whether it plays all its deals, or the first so many that fit in its time. */
  readonly playsAll: boolean;
  /** Whether its figures replace those of an earlier step on fewer deals. */
  readonly refines?: boolean;
  /** Its share of the run's time. */
  readonly seconds: number;
}

type Game = Pick<Terms, "rules" | "piles">;

/** Before the run's time is shared out, a step has a weight. */
type Draft = Omit<Measurement, "budget" | "seconds"> & { readonly weight: number };

/** One rule set for each way that the solver works. */
const SOLVER_RULES: readonly RuleSetName[] = ["standard", "waste", "hand", "strict"];
const DEFAULT_GAME: Game = { rules: DEFAULT_RULE_SET, piles: DEFAULT_PILES };
/** A few hard deals take most of the time of either program, so a sample cut to fit the run would mislead. */
const PROGRAM_DEALS: Readonly<Record<ProgramName, number>> = { baseline: 100_000, solvitaire: 100 };
/** These measure one engine alone, after its answers have been compared. */
const FOLLOWING: readonly string[] = ["scaling", "tail", "outputs"];
const WEIGHTS = { usual: 1, mainSolver: 4, tail: 1.5, hardTail: 0.5, scaling: 3, outputs: 1.5 };

/** The steps of a run. All that compare answers come first. */
export function planOf(settings: BenchSettings): Measurement[] {
  const chosen = CHOICES.filter((choice) => settings.workloads.includes(choice));
  const drafts = chosen.flatMap((choice) => draftsOf(choice, settings));
  const comparing = drafts.filter(({ kind }) => !FOLLOWING.includes(kind));
  const following = drafts.filter((draft) => !comparing.includes(draft));
  for (const draft of following)
    if (!comparing.some((other) => isSameWork(other, draft))) comparing.push(checkFor(draft));
  const all = [...comparing, ...following];
  const whole = all.reduce((sum, { weight }) => sum + weight, 0);
  return all.map(({ weight, ...draft }) => ({
    ...draft,
    budget: settings.budget,
    seconds: (settings.seconds * weight) / whole,
  }));
}

/**
 * The steps in the order for someone who watches, which gives every figure soon. The engines first meet on as many
 * deals as fit in the time, and on all that were asked for only at the end.
 */
export function quickestFirst(steps: readonly Measurement[]): Measurement[] {
  const comparing = steps.filter(({ kind }) => !FOLLOWING.includes(kind));
  return [
    ...comparing.map((step) => ({ ...step, playsAll: false })),
    ...FOLLOWING.flatMap((kind) => steps.filter((step) => step.kind === kind)),
    ...comparing.filter(({ playsAll }) => playsAll).map((step) => ({ ...step, refines: true })),
  ];
}

export function basisOf({ workload, rules, piles, deals: source }: Measurement, deals: number): Basis {
  return { workload, rules, piles, from: isRange(source) ? String(source.from) : null, deals };
}

function draftsOf(choice: Choice, settings: BenchSettings): Draft[] {
  const games = gamesOf(settings, [DEFAULT_RULE_SET]);
  const drafts = (kind: Measurement["kind"], workload: WorkloadName, weight: number, some = games): Draft[] =>
    some.map((game) => ({ kind, workload, weight, ...game, ...rangeOf(settings.from, settings.deals) }));
  switch (choice) {
    case "deal":
      return drafts("engines", choice, WEIGHTS.usual, [DEFAULT_GAME]);
    case "solve":
      return gamesOf(settings, SOLVER_RULES).flatMap((game, index) =>
        drafts("engines", choice, index === 0 ? WEIGHTS.mainSolver : WEIGHTS.usual, [game]),
      );
    case "hard":
      return hardDrafts(settings);
    case "tail":
      return drafts("tail", "solve", WEIGHTS.tail);
    case "scaling":
      return drafts("scaling", scaledWorkload(settings), WEIGHTS.scaling);
    case "outputs":
      return (["solve", "expert"] as const).flatMap((workload) => drafts(choice, workload, WEIGHTS.outputs));
    case "baseline":
    case "solvitaire":
      return programDrafts(choice, settings);
    default:
      return drafts("engines", choice, settings.workloads.includes("solve") ? WEIGHTS.usual : WEIGHTS.mainSolver);
  }
}

function gamesOf({ rules, piles }: BenchSettings, usualRules: readonly RuleSetName[]): Game[] {
  return [...new Set(rules ?? usualRules)].flatMap((name) =>
    [...new Set(piles)].map((count) => ({ rules: name, piles: count })),
  );
}

function rangeOf(first: string, count: number | null): Pick<Measurement, "deals" | "playsAll"> {
  const from = parseDealNumber(first);
  const most = Math.min(MAX_BATCH_SIZE, MAX_DEAL_NUMBER - from + 1);
  return { deals: checkRange(from, count ?? most), playsAll: count !== null };
}

/** The reference engine may need seconds for one of these deals. WebAssembly has time for them all in the tail. */
function hardDrafts({ deals, engine }: BenchSettings): Draft[] {
  const work = { workload: "hard", ...DEFAULT_GAME, deals: HARD_DEALS.slice(0, deals ?? undefined) } as const;
  return [
    { ...work, kind: "engines", playsAll: deals !== null, weight: WEIGHTS.mainSolver },
    { ...work, kind: "tail", playsAll: deals !== null || engine === "wasm", weight: WEIGHTS.hardTail },
  ];
}

function programDrafts(kind: ProgramName, settings: BenchSettings): Draft[] {
  const games = gamesOf(settings, [DEFAULT_RULE_SET]).filter(({ rules }) => rules === DEFAULT_RULE_SET);
  if (games.length === 0)
    throw new InputError("bad-rules", `--${kind} plays the standard rules only. Add standard to --rules.`);
  const range = rangeOf(settings.from, settings.deals ?? PROGRAM_DEALS[kind]);
  return games.map((game) => ({ kind, workload: "solve", weight: WEIGHTS.mainSolver, ...game, ...range }));
}

function scaledWorkload({ workloads }: BenchSettings): WorkloadName {
  return (["solve", ...FAIR_PLAYER_NAMES] as const).find((name) => workloads.includes(name)) ?? "solve";
}

export function isSameWork(first: Work, second: Work): boolean {
  return first.workload === second.workload && first.rules === second.rules && first.piles === second.piles;
}

/** No speed is given for work on which an engine has not been checked. */
function checkFor(draft: Draft): Draft {
  return { ...draft, kind: "engines", playsAll: false, weight: WEIGHTS.usual };
}
