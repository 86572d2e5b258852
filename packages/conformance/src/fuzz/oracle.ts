import { referenceEngine } from "@corner-suite/engine";
import type { EngineAnswer, EngineRequest } from "@corner-suite/protocol";
import { answerRequest } from "@corner-suite/protocol/answer";
import { rulesForbidding, rulesOfRuleSet, rulesOfStatus, withoutRepeats } from "../citations.ts";
import { replay } from "../replay.ts";
import type { RuleId } from "../rule-texts.ts";
import type { Vector } from "../vectors.ts";

/** What the contract fixes of the reference engine's answer. */
function referenceExpectation(request: EngineRequest): EngineAnswer {
  // A turn is judged by replaying it, so no player need be run.
  const answer = answerRequest(referenceEngine, request.op === "choose" ? { ...request, op: "play" } : request);
  if (answer.illegal !== undefined) return { illegal: answer.illegal };
  if (request.op === "solve") return answer.verdict === "unknown" ? {} : { verdict: answer.verdict };
  return request.op === "choose" ? {} : answer;
}

/** The rules that bear most on a request, for a vector that no one wrote by hand. */
function citesOf(request: EngineRequest): RuleId[] {
  if (request.op === "hello") return [];
  if (request.op === "deal") return ["DEAL"];
  const { position, refusal } = replay(request);
  if (refusal) {
    const rules = rulesForbidding(position, request.moves[refusal.index], refusal.code);
    return rules.length > 0 ? rules : ["PLACE"];
  }
  const main: RuleId[] = request.op === "solve" ? ["WIN"] : request.op === "play" ? rulesOfStatus(position) : [];
  return withoutRepeats([...main, ...rulesOfRuleSet(position)]);
}

export function referenceVector(
  name: string,
  request: EngineRequest,
  expect: EngineAnswer = referenceExpectation(request),
): Vector {
  return { name, cites: citesOf(request), request, expect };
}
