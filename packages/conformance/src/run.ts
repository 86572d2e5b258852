import { InputError } from "@corner-suite/engine";
import { Examiner } from "./examiner.ts";
import { fuzz } from "./fuzz/fuzz.ts";
import { greet, unsupportedReason } from "./hello.ts";
import { type ConformanceOptions, type Settings, settingsOf } from "./options.ts";
import type { TestableEngine } from "./protocol/answer.ts";
import { isGameRequest, isStringList, type Op } from "./protocol/messages.ts";
import { type Check, type ConformanceReport, mergeReports, reportOf } from "./report.ts";
import { CommandSubject, type EngineCommand } from "./subjects/command.ts";
import { inProcess } from "./subjects/in-process.ts";
import { Breakdown, type Subject } from "./subjects/subject.ts";
import { loadVectors, type Vector } from "./vectors.ts";

/**
 * Runs the suite on an `Engine` in this process, or on a command that speaks the engine protocol.
 * An engine's faults come back in the report; only bad options are thrown, as an `InputError`.
 */
export async function runConformance(
  engine: TestableEngine | EngineCommand,
  options: ConformanceOptions = {},
): Promise<ConformanceReport> {
  const settings = settingsOf(options);
  const vectors = loadVectors().filter((vector) => isSelected(vector, settings));
  if (vectors.length === 0) throw new InputError("bad-filter", "No vector passes all of these filters. Drop one.");
  const subject = subjectOf(engine, settings.timeoutSeconds);
  try {
    return await examine(subject, vectors, settings);
  } finally {
    await subject.stop?.();
  }
}

function isSelected({ cites, request }: Vector, { rules, piles, ops, ...settings }: Settings): boolean {
  if (!ops.includes(request.op as Op) || !cites.some((id) => settings.cites.includes(id))) return false;
  return !isGameRequest(request) || (rules.includes(request.rules) && (piles ?? request.piles) === request.piles);
}

function subjectOf(engine: TestableEngine | EngineCommand, timeoutSeconds: number): Subject {
  const { play, command } = (engine ?? {}) as Partial<TestableEngine & EngineCommand>;
  if (typeof play === "function") return inProcess(engine as TestableEngine, timeoutSeconds);
  if (isStringList(command) && command[0]) return new CommandSubject(engine as EngineCommand, timeoutSeconds);
  throw new InputError(
    "bad-engine",
    'Name an engine to test: an Engine, or a command such as { command: ["./engine"] }.',
  );
}

async function examine(subject: Subject, vectors: readonly Vector[], settings: Settings): Promise<ConformanceReport> {
  const examiner = new Examiner(subject);
  const wantsPlayers = vectors.some(({ request }) => request.op === "choose");
  const { support, checks: greeting } = await greet(examiner, wantsPlayers);
  const checks: Check[] = [];
  for (const vector of vectors) {
    const { op } = vector.request;
    const reason = examiner.stopReason ?? unsupportedReason(support, vector.request);
    checks.push(
      reason ? examiner.skippedCheck(op, vector.name, reason) : examiner.checkOf(op, await examiner.attempt(vector)),
    );
  }
  const fuzzed = await fuzz(examiner, support, settings);
  const closing = examiner.stopReason
    ? []
    : [...checkCoverage(examiner, checks), ...(await checkEnd(examiner, subject))];
  return mergeReports([reportOf([...greeting, ...checks]), fuzzed, reportOf(closing)]);
}

/** Deals belong to every rule set, so passing those alone says nothing of the rule sets that were asked for. */
function checkCoverage(examiner: Examiner, checks: readonly Check[]): Check[] {
  const ofGames = checks.filter((check) => check.group !== "deal");
  if (ofGames.length === 0 || ofGames.some((check) => check.outcome !== "skipped")) return [];
  return [
    examiner.protocolCheck("something is tested", "The engine serves none of the games that the filters select."),
  ];
}

async function checkEnd(examiner: Examiner, subject: Subject): Promise<Check[]> {
  if (!subject.finish) return [];
  const name = "the engine ends when its input ends";
  try {
    await subject.finish();
    return [examiner.protocolCheck(name, null)];
  } catch (error) {
    if (error instanceof Breakdown) return [examiner.protocolCheck(name, error.message)];
    throw error;
  }
}
