import { type Check, type Failure, groupBy } from "../report.ts";

const MOST_KINDS_SHOWN = 5;

/** The vectors whose names tell of one thing that a win needs, of which some failed. */
export interface Trap {
  readonly title: string;
  readonly failures: readonly Failure[];
  /** How many of them got a verdict. */
  readonly tried: number;
}

/** One misreading fails many vectors, and one for each rule says enough. A fuzzed one is always news. */
export function failuresToShow(checks: readonly Check[]): Failure[] {
  const failures = checks.flatMap(({ failure, known }) => (failure && !known ? failure : []));
  const missed = [...groupBy(checks, ({ engine }) => engine).values()].flatMap(
    (own) => missedWins(own)[0]?.failures[0] ?? [],
  );
  const kinds = groupBy(
    failures.filter((failure) => !isMissedWin(failure) || missed.includes(failure)),
    kindOf,
  );
  const firsts = [...kinds.values()].map(([first]) => first);
  // A breakdown says why the run stopped.
  const shown = new Set(firsts.filter(({ actual }, index) => !actual || index < MOST_KINDS_SHOWN));
  return failures.filter((failure) => failure.vector !== undefined || shown.has(failure));
}

/**
 * The wins that one engine called unwinnable, the most telling first. A solver with some shortcut fails every vector
 * that is named after that shortcut, and others only by chance. Of two that are level, the shorter win shows more.
 */
export function missedWins(checks: readonly Check[]): Trap[] {
  const decided = checks.filter(
    ({ group, outcome }) => group !== "fuzz" && (outcome === "passed" || outcome === "failed"),
  );
  const traps = [...groupBy(decided, ({ name }) => titleOf(name))].map(([title, members]) => ({
    title,
    failures: members.flatMap(({ failure }) => (failure && isMissedWin(failure) ? failure : [])),
    tried: members.length,
  }));
  const length = ({ failures }: Trap): number => failures[0].solution?.length ?? Number.MAX_SAFE_INTEGER;
  const share = ({ failures, tried }: Trap): number => failures.length / tried;
  return traps
    .filter(({ failures }) => failures.length > 0)
    .sort((a, b) => share(b) - share(a) || b.tried - a.tried || length(a) - length(b));
}

/** A name without the rule set, the stage of the game or the deal, in which the vectors of one trap differ. */
function titleOf(name: string): string {
  return name
    .replace(/ \([\w-]+\)$/, "")
    .replace(/^(?:an endgame|a middle game) whose/, "a position whose")
    .replace(/^deal \d+ with \d+ piles,/, "a whole deal");
}

function isMissedWin({ expected, actual }: Failure): boolean {
  return expected?.verdict === "winnable" && actual?.verdict === "unwinnable";
}

function kindOf(failure: Failure): string {
  const { engine, rules, name, actual, expected, request } = failure;
  return JSON.stringify([
    engine,
    isMissedWin(failure),
    expected ? actual && (rules[0]?.id ?? request?.op ?? "") : name,
  ]);
}
