import type { FairPlayerName, RuleSetName } from "@corner-suite/engine";
import { FAIR_PLAYER_NAMES } from "@corner-suite/engine/argument-checks";
import { DECK } from "@corner-suite/engine/cards";
import { listWords } from "@corner-suite/engine/errors";
import { DEFAULT_PILES } from "@corner-suite/engine/rule-sets";
import { isError, type Op, REQUIRED_OPS } from "@corner-suite/protocol";
import { type Hello, helloOf, helloProblem } from "@corner-suite/protocol/hello";
import type { AnyRequest } from "@corner-suite/protocol/requests";
import type { Examiner } from "./examiner.ts";
import { fault } from "./explain.ts";
import type { Attempt } from "./judge.ts";
import type { Check } from "./report.ts";
import { type CheckedVector, gameOf } from "./vectors.ts";

/** What an engine serves. */
export interface Support extends Hello {
  readonly players: readonly FairPlayerName[];
}

interface Greeting {
  readonly support: Support;
  readonly checks: readonly Check[];
}

const EXTRA_OPS: readonly Op[] = ["batch", "prove"];

const HELLO: CheckedVector = {
  name: "hello says what the engine serves",
  cites: [],
  request: { op: "hello" },
  expect: {},
};

/** Finds out what an engine serves, and stops the examiner if that cannot be done. */
export async function greet(examiner: Examiner, wantsPlayers: boolean): Promise<Greeting> {
  const attempt = await examiner.attempt(HELLO);
  const { answer = {} } = attempt;
  const support = { ...helloOf(answer), players: [] };
  examiner.name = support.name || examiner.name;
  const problem = attempt.fault?.problem ?? helloProblem(answer) ?? opsProblem(support);
  if (problem) examiner.stopReason = "hello failed";
  else if (!isEngine(support)) examiner.subject.noun = "player";
  const hello = {
    ...examiner.checkOf("protocol", { ...attempt, fault: problem ? fault(problem) : null }),
    ...(!problem && noteOn(support)),
  };
  if (problem || !wantsPlayers || !support.ops.includes("choose")) return { support, checks: [hello] };
  const { players, checks } = await findPlayers(examiner, support.rules[0]);
  return { support: { ...support, players }, checks: [hello, ...checks] };
}

/** Hello lists no players, so each is asked for a first move. An engine may refuse some of them, but not all. */
async function findPlayers(
  examiner: Examiner,
  rules: RuleSetName,
): Promise<{ players: FairPlayerName[]; checks: Check[] }> {
  const players: FairPlayerName[] = [];
  const checks: Check[] = [];
  for (const player of FAIR_PLAYER_NAMES) {
    if (examiner.stopReason) break;
    const request = { op: "choose", rules, piles: DEFAULT_PILES, cards: DECK, moves: [], player } as const;
    const vector: CheckedVector = { name: `${player} opens a game`, cites: ["DRAW"], request, expect: {} };
    let attempt = await examiner.attempt(vector);
    // An engine that insists on the optional seed does serve the player, and has to fail the vectors without one.
    if (player === "random" && isRefusal(attempt)) {
      attempt = await examiner.attempt({ ...vector, request: { ...request, seed: 1 } });
    }
    if (isRefusal(attempt)) continue;
    players.push(player);
    checks.push(examiner.checkOf("choose", attempt));
  }
  if (players.length > 0) return { players, checks };
  const problem = `Hello lists choose, but the engine refuses ${listWords(FAIR_PLAYER_NAMES)} alike.`;
  return { players, checks: [examiner.protocolCheck("choose serves a player", problem)] };
}

export function isRefusal({ answer }: Attempt): boolean {
  return answer !== undefined && isError(answer);
}

/** A program that is no engine has to be a player. */
function isEngine({ ops }: Hello): boolean {
  return !ops.includes("turn") || REQUIRED_OPS.every((op) => ops.includes(op));
}

function opsProblem(hello: Hello): string | null {
  const missing = REQUIRED_OPS.filter((op) => !hello.ops.includes(op));
  if (missing.length === 0 || !isEngine(hello)) return null;
  return `The "ops" of hello lack ${listWords(missing)}. An engine needs ${listWords(REQUIRED_OPS)}, and a player turn.`;
}

function noteOn(hello: Hello): Pick<Check, "note"> {
  if (!isEngine(hello)) return { note: "Checked as a player." };
  const unclaimed = [...(hello.positions ? [] : ["positions"]), ...EXTRA_OPS.filter((op) => !hello.ops.includes(op))];
  return unclaimed.length > 0 ? { note: `Optional, and not claimed in hello: ${listWords(unclaimed)}.` } : {};
}

/** Whether a vector of the suite is counted, be it run or skipped. An ability that is not claimed is not missed. */
export function isExpectedOf(hello: Hello, request: AnyRequest): boolean {
  if (hasPosition(request) && !hello.positions) return false;
  if (request.op === "hello" || hello.ops.includes(request.op)) return true;
  return isEngine(hello) && !EXTRA_OPS.includes(request.op) && request.op !== "turn";
}

export function hasPosition(request: AnyRequest): boolean {
  return "position" in request;
}

/** Why a request is not for this program, if it is not. */
export function unsupportedReason({ rules, ops, positions, players }: Support, request: AnyRequest): string | null {
  if (request.op !== "hello" && !ops.includes(request.op)) return `hello does not list the op ${request.op}`;
  const game = gameOf(request);
  if (game && !rules.includes(game.rules)) return `hello does not list the rule set ${game.rules}`;
  if (hasPosition(request) && !positions) return "hello does not claim positions";
  if (request.op === "choose" && !players.includes(request.player)) return refusalOf(request.player);
  return null;
}

export function refusalOf(player: string): string {
  return `the engine refuses the player ${player}`;
}
