import { InputError } from "@corner-suite/engine";
import { isGameRequest, isStringList, type Op } from "@corner-suite/protocol";
import type { TestableEngine } from "@corner-suite/protocol/answer";
import { Breakdown, type EngineCommand, ProtocolClient } from "@corner-suite/protocol/client";
import { Examiner } from "./examiner.ts";
import { fuzz } from "./fuzz/fuzz.ts";
import { greet, unsupportedReason } from "./hello.ts";
import { type ConformanceOptions, type Settings, settingsOf } from "./options.ts";
import { type Check, type ConformanceReport, mergeReports, reportOf } from "./report.ts";
import { inProcess } from "./subject.ts";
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
  const examiner = examinerOf(engine, settings.timeoutSeconds);
  try {
    return await examine(examiner, vectors, settings);
  } finally {
    await examiner.subject.stop?.();
  }
}

function isSelected({ cites, request }: Vector, { rules, piles, ops, ...settings }: Settings): boolean {
  if (!ops.includes(request.op as Op) || !cites.some((id) => settings.cites.includes(id))) return false;
  return !isGameRequest(request) || (rules.includes(request.rules) && (piles ?? request.piles) === request.piles);
}

function examinerOf(engine: TestableEngine | EngineCommand, timeoutSeconds: number): Examiner {
  const { name = "", play, command } = (engine ?? {}) as Partial<TestableEngine & EngineCommand>;
  if (typeof play === "function") return new Examiner(inProcess(engine as TestableEngine, timeoutSeconds), name);
  if (isStringList(command) && command[0])
    return new Examiner(
      new ProtocolClient(engine as EngineCommand, { timeoutSeconds, noun: "engine" }),
      command.join(" "),
    );
  throw new InputError(
    "bad-engine",
    'Name an engine to test: an Engine, or a command such as { command: ["./engine"] }.',
  );
}

async function examine(examiner: Examiner, vectors: readonly Vector[], settings: Settings): Promise<ConformanceReport> {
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
  const closing = examiner.stopReason ? [] : [...checkCoverage(examiner, checks), ...(await checkEnd(examiner))];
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

async function checkEnd(examiner: Examiner): Promise<Check[]> {
  if (!examiner.subject.finish) return [];
  const name = "the engine ends when its input ends";
  try {
    await examiner.subject.finish();
    return [examiner.protocolCheck(name, null)];
  } catch (error) {
    if (error instanceof Breakdown) return [examiner.protocolCheck(name, error.message)];
    throw error;
  }
}
