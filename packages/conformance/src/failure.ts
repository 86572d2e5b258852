import { referenceEngine } from "@corner-suite/engine";
import type { EngineAnswer } from "@corner-suite/protocol";
import { answerRequest } from "@corner-suite/protocol/answer";
import { isSolving } from "@corner-suite/protocol/requests";
import { withoutRepeats } from "./citations.ts";
import type { Fault } from "./explain.ts";
import { type Attempt, faultOf } from "./judge.ts";
import { pictureOf } from "./picture.ts";
import { replay, tableOf } from "./replay.ts";
import type { Failure } from "./report.ts";
import { RULE_TEXTS } from "./rule-texts.ts";
import type { CheckedVector } from "./vectors.ts";

const LONGEST_ANSWER_KEPT = 5000;
const MOST_FIELDS_KEPT = 12;
const LONGEST_FIELD_NAME = 40;
/** Enough for each vector of the suite. One of a project's own may be far harder, and is not waited for. */
const SOLUTION_BUDGET = 200_000;

/** All that it takes to see a fault, and to see it again. */
export function failureOf(attempt: Attempt, { problem, rules, position }: Fault): Omit<Failure, "engine"> {
  const { name, request, expect, cites } = attempt.vector;
  const table = position ?? tableOf(request);
  return {
    name,
    problem: isMistaken(attempt.vector)
      ? `The reference engine fails this vector too, so check it. ${problem}`
      : problem,
    rules: withoutRepeats([...rules, ...cites]).map((id) => ({ id, text: RULE_TEXTS[id] })),
    ...(table && { table: pictureOf(table) }),
    expected: expect,
    ...(attempt.answer && { actual: clipped(attempt.answer) }),
    ...missedSolution(attempt),
    replay: JSON.stringify({ id: 1, ...request }),
    ...(request.op !== "batch" &&
      request.op !== "prove" &&
      request.op !== "turn" && { request: { id: 1, ...request } }),
  };
}

/** A vector of one's own may be what is wrong. Only requests that cost nothing are tried. */
function isMistaken({ request, expect }: CheckedVector): boolean {
  if (request.op !== "deal" && request.op !== "play") return false;
  return faultOf({ request, expect }, answerRequest(referenceEngine, request)) !== null;
}

function missedSolution({ vector: { request, expect }, answer }: Attempt): Pick<Failure, "solution"> {
  if (!isSolving(request) || answer?.verdict !== "unwinnable" || expect.verdict !== "winnable") return {};
  const { verdict, moves } = referenceEngine.solve(replay(request).position, { budget: SOLUTION_BUDGET });
  return verdict === "winnable" ? { solution: moves } : {};
}

/** A report holds hundreds of answers, and each may be megabytes long. */
function clipped(answer: EngineAnswer): EngineAnswer {
  if (isShort(answer)) return answer;
  const fields = Object.entries(answer).slice(0, MOST_FIELDS_KEPT);
  return Object.fromEntries(
    fields.map(([name, value]) => [name.slice(0, LONGEST_FIELD_NAME), isShort(value) ? value : "(too long to show)"]),
  );
}

function isShort(value: unknown): boolean {
  try {
    return JSON.stringify(value).length <= LONGEST_ANSWER_KEPT;
  } catch {
    // Nested too deeply to write out.
    return false;
  }
}
