import { type FairPlayerName, RULE_SET_NAMES, type RuleSetName } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { listWords, quote } from "@corner-suite/engine/errors";
import { DEFAULT_PILES } from "@corner-suite/engine/rule-sets";
import { FAIR_PLAYER_NAMES } from "@corner-suite/engine/settings";
import {
  type EngineAnswer,
  type EngineRequest,
  isGameRequest,
  isStringList,
  OPS,
  type Op,
  PROTOCOL_VERSION,
  REQUIRED_OPS,
} from "@corner-suite/protocol";
import type { Attempt, Examiner } from "./examiner.ts";
import { fault } from "./explain.ts";
import { isError } from "./judge.ts";
import type { Check } from "./report.ts";
import type { Vector } from "./vectors.ts";

/** What an engine says that it serves. Names that the kit does not know are left out. */
export interface Support {
  readonly rules: readonly RuleSetName[];
  readonly ops: readonly Op[];
  readonly players: readonly FairPlayerName[];
}

interface Greeting {
  readonly support: Support;
  readonly checks: readonly Check[];
}

const HELLO: Vector = { name: "hello says what the engine serves", cites: [], request: { op: "hello" }, expect: {} };
const LONGEST_NAME = 80;

/** Finds out what an engine serves, and stops the examiner if that cannot be done. */
export async function greet(examiner: Examiner, wantsPlayers: boolean): Promise<Greeting> {
  const attempt = await examiner.attempt(HELLO);
  const { answer = {} } = attempt;
  if (typeof answer.name === "string" && answer.name !== "") examiner.name = answer.name.slice(0, LONGEST_NAME);
  const problem = attempt.fault?.problem ?? helloProblem(answer);
  if (problem) examiner.stopReason = "hello failed";
  const hello = examiner.checkOf("protocol", { ...attempt, fault: problem ? fault(problem) : null });
  const support = supportOf(answer);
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
    const vector: Vector = { name: `${player} opens a game`, cites: ["DRAW"], request, expect: {} };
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

function isRefusal({ answer }: Attempt): boolean {
  return answer !== undefined && isError(answer);
}

function helloProblem(hello: EngineAnswer): string | null {
  if (hello.protocol !== PROTOCOL_VERSION) {
    return `This kit speaks protocol ${PROTOCOL_VERSION}, but the "protocol" of hello is ${quote(hello.protocol)}.`;
  }
  if (typeof hello.name !== "string") return `The "name" of hello is a string, not ${quote(hello.name)}.`;
  const notList = ["rules", "ops"].find((field) => !isStringList(hello[field]));
  if (notList) return `The "${notList}" of hello has to be a list of names.`;
  const { rules, ops } = supportOf(hello);
  if (rules.length === 0) {
    return `The engine lists no rule set, so there is nothing to pass. List ${listWords(RULE_SET_NAMES, "or")}.`;
  }
  const missing = REQUIRED_OPS.filter((op) => !ops.includes(op));
  if (missing.length === 0) return null;
  return `The "ops" of hello lack ${listWords(missing)}. Only perft, solve and choose may be left out.`;
}

function supportOf({ rules, ops }: EngineAnswer): Support {
  return {
    rules: RULE_SET_NAMES.filter((name) => isStringList(rules) && rules.includes(name)),
    ops: OPS.filter((op) => isStringList(ops) && ops.includes(op)),
    players: [],
  };
}

/** Why a request is not for this engine, if it is not. */
export function unsupportedReason({ rules, ops, players }: Support, request: EngineRequest): string | null {
  if (request.op !== "hello" && !ops.includes(request.op)) return `hello does not list the op ${request.op}`;
  if (isGameRequest(request) && !rules.includes(request.rules)) {
    return `hello does not list the rule set ${request.rules}`;
  }
  if (request.op === "choose" && !players.includes(request.player)) {
    return `the engine refuses the player ${request.player}`;
  }
  return null;
}
