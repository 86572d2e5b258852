import { type EngineAnswer, isGameRequest } from "@corner-suite/protocol";
import { Breakdown } from "@corner-suite/protocol/client";
import { withoutRepeats } from "./citations.ts";
import { type Fault, fault } from "./explain.ts";
import { faultOf } from "./judge.ts";
import { pictureOf } from "./picture.ts";
import { replay } from "./replay.ts";
import type { Check, Failure } from "./report.ts";
import { RULE_TEXTS } from "./rule-texts.ts";
import type { Subject } from "./subject.ts";
import type { Vector } from "./vectors.ts";

const MOST_BREAKDOWNS = 5;
const LONGEST_ANSWER_KEPT = 5000;
const MOST_FIELDS_KEPT = 12;

/** What came of putting one vector to an engine. There is no answer after a breakdown. */
export interface Attempt {
  readonly vector: Vector;
  readonly answer?: EngineAnswer;
  readonly fault: Fault | null;
}

/** Puts vectors to one engine, and knows when to give up on it. */
export class Examiner {
  /** Why no more requests should be sent, once that is so. */
  stopReason: string | null = null;
  private breakdowns = 0;

  constructor(
    readonly subject: Subject,
    public name: string,
  ) {}

  async attempt(vector: Vector): Promise<Attempt> {
    try {
      const answer = await this.subject.ask(vector.request);
      return { vector, answer, fault: faultOf(vector, answer) };
    } catch (error) {
      if (!(error instanceof Breakdown)) throw error;
      // Waiting out a time-out for each of hundreds of vectors would be a hang of our own.
      if (error.isTimeout) this.stopReason = "the run stopped at a time-out";
      else if (++this.breakdowns >= MOST_BREAKDOWNS) this.stopReason = "the engine kept breaking down";
      return { vector, fault: fault(error.message) };
    }
  }

  /** Call it before the next attempt, while the standard error is that of this one. */
  checkOf(group: string, attempt: Attempt): Check {
    const { vector, answer, fault } = attempt;
    const check = { engine: this.name, group, name: vector.name };
    if (fault) return { ...check, outcome: "failed", failure: this.failureOf(attempt, fault) };
    return { ...check, outcome: vector.request.op === "solve" && answer?.verdict === "unknown" ? "unknown" : "passed" };
  }

  /** A check of the protocol itself, which fails if there is a problem. */
  protocolCheck(name: string, problem: string | null): Check {
    const check = { engine: this.name, group: "protocol", name };
    if (problem === null) return { ...check, outcome: "passed" };
    return { ...check, outcome: "failed", failure: { engine: this.name, name, problem, rules: [], ...this.stderr() } };
  }

  skippedCheck(group: string, name: string, reason: string): Check {
    return { engine: this.name, group, name, outcome: "skipped", reason };
  }

  private failureOf({ vector, answer }: Attempt, { problem, rules, position }: Fault): Failure {
    const { name, request, expect, cites } = vector;
    return {
      engine: this.name,
      name,
      problem,
      rules: withoutRepeats([...rules, ...cites]).map((id) => ({ id, text: RULE_TEXTS[id] })),
      ...(isGameRequest(request) && { table: pictureOf(position ?? replay(request).position) }),
      expected: expect,
      ...(answer && { actual: clipped(answer) }),
      request: { id: 1, ...request },
      ...this.stderr(),
    };
  }

  private stderr(): Pick<Failure, "stderr"> {
    const stderr = this.subject.stderr?.().trimEnd();
    return stderr ? { stderr } : {};
  }
}

/** A report holds hundreds of answers, and each may be megabytes long. */
function clipped(answer: EngineAnswer): EngineAnswer {
  if (isShort(answer)) return answer;
  const fields = Object.entries(answer).slice(0, MOST_FIELDS_KEPT);
  return Object.fromEntries(fields.map(([name, value]) => [name, isShort(value) ? value : "(too long to show)"]));
}

function isShort(value: unknown): boolean {
  try {
    return JSON.stringify(value).length <= LONGEST_ANSWER_KEPT;
  } catch {
    // Nested too deeply to write out.
    return false;
  }
}
