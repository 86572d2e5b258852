import { statusOf } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { DEFAULT_PILES, MAX_PILES } from "@corner-suite/engine/rule-sets";
import type { Op } from "@corner-suite/protocol";
import { type AnyRequest, hasMoves } from "@corner-suite/protocol/requests";
import { withoutRepeats } from "../citations.ts";
import type { Examiner } from "../examiner.ts";
import { type Support, unsupportedReason } from "../hello.ts";
import type { Attempt } from "../judge.ts";
import type { Settings } from "../options.ts";
import { type Check, type ConformanceReport, type Failure, reportOf } from "../report.ts";
import type { Vector } from "../vectors.ts";
import { Dice } from "./dice.ts";
import { referenceVector } from "./oracle.ts";
import { questionsAbout } from "./questions.ts";
import { scatteredPosition } from "./scatter.ts";
import { shrink } from "./shrink.ts";
import { type SteeredGame, steerFrom, steerGame } from "./steer.ts";

const GROUP = "fuzz";
const NAME = "fuzzed game";
const LATE_DRAWS = 40;
/** Three has no factor in common with eight, so each rule set gets its positions. */
const GAMES_A_POSITION = 3;

/** Plays seeded games against the reference engine, up to the first disagreement. */
export async function fuzz(examiner: Examiner, support: Support, settings: Settings): Promise<ConformanceReport> {
  const { seed } = settings;
  const ruleSets = settings.rules.filter((name) => support.rules.includes(name));
  const summary = { engine: examiner.name, seed, games: 0, won: 0, lost: 0, late: 0 };
  const isWanted = (request: AnyRequest): boolean =>
    settings.ops.includes(request.op as Op) && !unsupportedReason(support, request);
  const checks: Check[] = [];
  let reason = ruleSets.length === 0 ? "hello lists none of the rule sets" : null;
  for (let number = 1; number <= settings.fuzz; number++) {
    const name = `${NAME} ${number} of seed ${seed}`;
    reason = examiner.stopReason ?? reason;
    if (reason) {
      checks.push(examiner.skippedCheck(GROUP, name, reason));
      continue;
    }
    const dice = new Dice(seed, number);
    const isScattered = support.positions && number % GAMES_A_POSITION === 0;
    const game = randomGame(
      dice,
      { rules: ruleSets[(number - 1) % ruleSets.length], piles: settings.piles },
      isScattered,
    );
    summary.games++;
    summary[statusOf(game.end) === "won" ? "won" : "lost"]++;
    if (DECK_SIZE - game.end.stock.length >= LATE_DRAWS) summary.late++;
    const check = await checkGame(examiner, name, questionsAbout(dice, game, support).filter(isWanted));
    if (check.failure && !settings.knownFailures.has(name)) reason = "fuzzing stops at the first disagreement";
    checks.push(check);
  }
  return reportOf(checks, summary.games > 0 ? [summary] : []);
}

export function isFuzzedName(name: string): boolean {
  return name.startsWith(`${NAME} `);
}

/** Half of the games are steered to the last card. The others are let go on the way, as often late as early. */
function randomGame(
  dice: Dice,
  { rules, piles }: Pick<SteeredGame, "rules"> & Pick<Settings, "piles">,
  isScattered: boolean,
): SteeredGame {
  const table = { rules, piles: piles ?? (dice.oneIn(3) ? DEFAULT_PILES : dice.between(1, MAX_PILES)) };
  const carefulDraws = dice.oneIn(2) ? DECK_SIZE : dice.between(dice.pick([0, LATE_DRAWS]), DECK_SIZE - 1);
  return isScattered
    ? steerFrom(dice, scatteredPosition(dice, table), carefulDraws)
    : steerGame(dice, table, carefulDraws);
}

/** A game in which the solver gave no verdict has not passed. */
async function checkGame(examiner: Examiner, name: string, requests: readonly AnyRequest[]): Promise<Check> {
  if (requests.length === 0) return examiner.skippedCheck(GROUP, name, "the filters leave nothing to ask");
  const attempts: Attempt[] = [];
  for (const request of requests) {
    const attempt = await examiner.attempt(referenceVector(name, request));
    if (attempt.fault) return smallestFailure(examiner, attempt);
    attempts.push(attempt);
  }
  return examiner.checkOf(GROUP, attempts.find(({ isUndecided }) => isUndecided) ?? attempts[0]);
}

async function smallestFailure(examiner: Examiner, first: Attempt): Promise<Check> {
  const { name, request } = first.vector;
  let check = failedCheck(examiner, first);
  if (!hasMoves(request)) return check;
  // After a breakdown each try would cost a restart.
  let hasBrokenDown = !first.answer;
  await shrink(request, async (candidate) => {
    if (hasBrokenDown) return false;
    const attempt = await examiner.attempt(referenceVector(name, candidate));
    hasBrokenDown = !attempt.answer;
    if (attempt.fault) check = failedCheck(examiner, attempt);
    return attempt.fault !== null;
  });
  return check;
}

function failedCheck(examiner: Examiner, attempt: Attempt): Check {
  // The difference itself says more about the rule than the position does.
  const blamed = attempt.fault?.rules ?? [];
  const { name, request, expect } = attempt.vector;
  const cites = blamed.length > 0 ? withoutRepeats(blamed) : attempt.vector.cites;
  const check = examiner.checkOf(GROUP, { ...attempt, vector: { name, cites, request, expect } });
  // Kept as a vector it runs beside the game that it came from, and a known failure names only one of them.
  const vector = { name: `a case from ${name}`, cites, request, expect } as Vector;
  return { ...check, failure: { ...(check.failure as Failure), vector } };
}
