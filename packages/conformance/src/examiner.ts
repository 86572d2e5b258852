import { Breakdown } from "@corner-suite/protocol/client";
import type { AnyRequest } from "@corner-suite/protocol/requests";
import { type Fault, fault } from "./explain.ts";
import { type Attempt, failureOf } from "./failure.ts";
import { faultOf } from "./judge.ts";
import { hasUnknownOutcome } from "./judge-batch.ts";
import type { Settings } from "./options.ts";
import type { Check, Failure } from "./report.ts";
import type { Subject } from "./subject.ts";
import type { CheckedVector } from "./vectors.ts";

const MOST_BREAKDOWNS = 5;

/** Puts vectors to one program, and knows when to give up on it. */
export class Examiner {
  /** Why no more requests should be sent, once that is so. */
  stopReason: string | null = null;
  private breakdowns = 0;

  constructor(
    readonly subject: Subject,
    public name: string,
    private readonly settings: Pick<Settings, "knownFailures" | "requireVerdicts" | "budget">,
  ) {}

  /** Where verdicts are required, `unknown` is asked again on the full budget, since a vector's may be too small. */
  async attempt(vector: CheckedVector): Promise<Attempt> {
    const { requireVerdicts, budget } = this.settings;
    const first = await this.ask(vector);
    const { request } = vector;
    if (!requireVerdicts || !isUndecided(first) || !isSearch(request)) return first;
    const last = request.budget < budget ? await this.ask({ ...vector, request: { ...request, budget } }) : first;
    return isUndecided(last) ? { ...last, fault: noVerdictFault(Math.max(budget, request.budget)) } : last;
  }

  /** Call it before the next attempt, while the standard error is that of this one. */
  checkOf(group: string, attempt: Attempt): Check {
    const check = { engine: this.name, group, name: attempt.vector.name };
    if (!attempt.fault) return { ...check, outcome: isUndecided(attempt) ? "unknown" : "passed" };
    const failure = { engine: this.name, ...failureOf(attempt, attempt.fault), ...this.stderr() };
    return { ...check, outcome: "failed", failure };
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

  private async ask(vector: CheckedVector): Promise<Attempt> {
    try {
      const answer = await this.subject.ask(vector.request);
      return { vector, answer, fault: faultOf(vector, answer) };
    } catch (error) {
      if (!(error instanceof Breakdown)) throw error;
      // A run that a known failure stopped would pass with the rest untested.
      if (!this.settings.knownFailures.has(vector.name)) this.countBreakdown(error);
      return { vector, fault: fault(error.message) };
    }
  }

  private countBreakdown({ isTimeout }: Breakdown): void {
    // Waiting out a time-out for each of hundreds of vectors would be a hang of our own.
    if (isTimeout) this.stopReason = "the run stopped at a time-out";
    else if (++this.breakdowns >= MOST_BREAKDOWNS)
      this.stopReason = `the ${this.subject.noun ?? "engine"} kept breaking down`;
  }

  private stderr(): Pick<Failure, "stderr"> {
    const stderr = this.subject.stderr?.().trimEnd();
    return stderr ? { stderr } : {};
  }
}

function isSearch(request: AnyRequest): request is Extract<AnyRequest, { budget: number }> {
  return request.op === "solve" || request.op === "batch";
}

/** Whether the answer is right, but gives no verdict. */
export function isUndecided({ vector: { request }, answer, fault }: Attempt): boolean {
  if (fault || !answer) return false;
  return request.op === "solve" ? answer.verdict === "unknown" : request.op === "batch" && hasUnknownOutcome(answer);
}

function noVerdictFault(budget: number): Fault {
  return fault(`A verdict is required, but on a budget of ${budget.toLocaleString("en")} the answer is "unknown".`);
}
