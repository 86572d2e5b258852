import { Breakdown } from "@corner-suite/protocol/client";
import { type Fault, fault } from "./explain.ts";
import { failureOf } from "./failure.ts";
import { type Attempt, judge } from "./judge.ts";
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
    if (!requireVerdicts || !first.isUndecided || !("budget" in request)) return first;
    const last = request.budget < budget ? await this.ask({ ...vector, request: { ...request, budget } }) : first;
    return last.isUndecided ? { ...last, fault: noVerdictFault(last, Math.max(budget, request.budget)) } : last;
  }

  /** Call it before the next attempt, while the standard error is that of this one. */
  checkOf(group: string, attempt: Attempt): Check {
    const check = { engine: this.name, group, name: attempt.vector.name };
    if (!attempt.fault) return { ...check, outcome: attempt.isUndecided ? "unknown" : "passed" };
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
      return judge(vector, await this.subject.ask(vector.request));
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

function noVerdictFault({ answer }: Attempt, budget: number): Fault {
  const flaw = answer?.verdict === "unwinnable" ? "has no best score, or too large a proof to check" : 'is "unknown"';
  return fault(`A verdict is required, but on a budget of ${budget.toLocaleString("en")} the answer ${flaw}.`);
}
