import { referenceEngine } from "@corner-suite/engine";
import { checkView } from "@corner-suite/engine/position-checks";
import { inOrderOf } from "@corner-suite/engine/view";
import type { EngineAnswer } from "@corner-suite/protocol";
import { answerRequest } from "@corner-suite/protocol/answer";
import { type AnyRequest, isSolving } from "@corner-suite/protocol/requests";
import { rulesForbidding, rulesOfRuleSet, rulesOfStatus, withoutRepeats } from "../citations.ts";
import { replay } from "../replay.ts";
import type { RuleId } from "../rule-texts.ts";
import type { CheckedVector } from "../vectors.ts";

/** More than the engine gets, since an "unwinnable" that the reference cannot decide goes unchecked. */
const SOLVE_BUDGET = 100_000;

/** What the contract fixes of the reference engine's answer. */
function referenceExpectation(request: AnyRequest): EngineAnswer {
  // A turn is judged by replaying it, so no player need be run.
  if (request.op === "turn") return {};
  const answer = answerRequest(
    referenceEngine,
    request.op === "choose"
      ? { ...request, op: "play" }
      : isSolving(request)
        ? { ...request, op: "solve", budget: SOLVE_BUDGET }
        : request,
  );
  if (answer.illegal !== undefined) return { illegal: answer.illegal };
  if (isSolving(request)) return answer.verdict === "unknown" ? {} : { verdict: answer.verdict };
  return request.op === "choose" ? {} : answer;
}

/** The rules that bear most on a request, for a vector that no one wrote by hand. */
function citesOf(request: AnyRequest): RuleId[] {
  if (request.op === "hello") return [];
  if (request.op === "deal") return ["DEAL"];
  if (request.op === "batch") return ["WIN"];
  if (request.op === "turn") return rulesOfRuleSet(inOrderOf(checkView(request.view)));
  const { position, refusal } = replay(request);
  if (refusal) {
    const rules = rulesForbidding(position, request.moves[refusal.index], refusal.code);
    return rules.length > 0 ? rules : ["PLACE"];
  }
  const main: RuleId[] = isSolving(request) ? ["WIN"] : request.op === "play" ? rulesOfStatus(position) : [];
  return withoutRepeats([...main, ...rulesOfRuleSet(position)]);
}

export function referenceVector(
  name: string,
  request: AnyRequest,
  expect = referenceExpectation(request),
): CheckedVector {
  return { name, cites: citesOf(request), request, expect };
}
