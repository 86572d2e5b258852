import { type Move, type Position, type RuleSetName, statusOf, viewOf } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { DRAW } from "@corner-suite/engine/notation";
import { keyAfter, moveKey } from "@corner-suite/engine/players/move-random";
import { advance } from "@corner-suite/engine/position";
import { DEFAULT_PILES } from "@corner-suite/engine/rule-sets";
import { startOf } from "@corner-suite/protocol/start";
import { MOST_MOVES_BETWEEN_DRAWS, turnRequest } from "@corner-suite/protocol/turn";
import type { Examiner } from "./examiner.ts";
import { fault } from "./explain.ts";
import { Dice } from "./fuzz/dice.ts";
import { steerGame } from "./fuzz/steer.ts";
import type { Support } from "./hello.ts";
import type { Settings } from "./options.ts";
import type { Check } from "./report.ts";
import type { CheckedVector } from "./vectors.ts";

const GROUP = "games";
const OVERLAP = "the player takes requests that come before its answers";
const OVERLAPPING_REQUESTS = 4;
const CIRCLE = `The player made ${MOST_MOVES_BETWEEN_DRAWS.toLocaleString("en")} moves without a draw, so it goes round in a circle.`;

/** What single turns do not show of a player: that its games end, and that it can be asked ahead, as `simulate` does. */
export async function checkPlayer(examiner: Examiner, support: Support, settings: Settings): Promise<Check[]> {
  // These are no rule of the game, so a filter by rule leaves them out.
  if (!support.ops.includes("turn") || !settings.ops.includes("turn") || settings.cites || !settings.suite) return [];
  const starts = settings.rules
    .filter((rules) => support.rules.includes(rules))
    .map((rules) => kindDeal(rules, settings.piles));
  const checks: Check[] = [];
  for (const start of starts) checks.push(await checkGame(examiner, start));
  return starts.length > 0 ? [...checks, await checkOverlap(examiner, starts[0])] : [];
}

/** On a shuffled deck most games would be over within fifteen cards. */
function kindDeal(rules: RuleSetName, piles = DEFAULT_PILES): Position {
  return startOf(steerGame(new Dice(0), { rules, piles }, DECK_SIZE));
}

async function checkGame(examiner: Examiner, start: Position): Promise<Check> {
  const name = `the player ends a game (${start.rules.name})`;
  if (examiner.stopReason) return examiner.skippedCheck(GROUP, name, examiner.stopReason);
  let [position, key, sinceDraw] = [start, moveKey(0), 0];
  for (;;) {
    const attempt = await examiner.attempt({
      name,
      cites: [],
      request: turnRequest(viewOf(position), key),
      expect: {},
    });
    if (attempt.fault) return examiner.checkOf(GROUP, attempt);
    for (const move of (attempt.answer?.moves ?? []) as Move[]) {
      [position, key, sinceDraw] = [advance(position, move), keyAfter(key, move), move === DRAW ? 0 : sinceDraw + 1];
    }
    if (statusOf(position) !== "playing") return examiner.checkOf(GROUP, attempt);
    if (sinceDraw > MOST_MOVES_BETWEEN_DRAWS) return examiner.checkOf(GROUP, { ...attempt, fault: fault(CIRCLE) });
  }
}

async function checkOverlap(examiner: Examiner, start: Position): Promise<Check> {
  if (examiner.stopReason) return examiner.skippedCheck("protocol", OVERLAP, examiner.stopReason);
  const vectors = Array.from({ length: OVERLAPPING_REQUESTS }, (_, skipped): CheckedVector => {
    const { stock } = start;
    const position = advance({ ...start, stock: [...stock.slice(skipped), ...stock.slice(0, skipped)] }, DRAW);
    return { name: OVERLAP, cites: [], request: turnRequest(viewOf(position), moveKey(0, [DRAW])), expect: {} };
  });
  const attempts = await Promise.all(vectors.map((vector) => examiner.attempt(vector)));
  return examiner.checkOf("protocol", attempts.find((attempt) => attempt.fault) ?? attempts[0]);
}
