import type { TestableEngine } from "@corner-suite/protocol/answer";
import { Breakdown, type EngineCommand } from "@corner-suite/protocol/client";
import { Examiner } from "./examiner.ts";
import { fuzz, isFuzzedName } from "./fuzz/fuzz.ts";
import { greet, hasPosition, isExpectedOf, isRefusal, refusalOf, type Support, unsupportedReason } from "./hello.ts";
import { allowingFor, strayNames } from "./known-failures.ts";
import { type ConformanceOptions, type Settings, settingsOf } from "./options.ts";
import { checkPlayer } from "./player.ts";
import { type Check, type ConformanceReport, reportOf } from "./report.ts";
import { isWholeSuite, type Selection, selectVectors } from "./selection.ts";
import { subjectOf } from "./subject.ts";
import type { CheckedVector } from "./vectors.ts";

/**
 * Runs the suite on an `Engine` in this process, or on a command that speaks the protocol, as an engine or a player.
 * Its faults come back in the report; only bad options are thrown, as an `InputError`.
 */
export async function runConformance(
  engine: TestableEngine | EngineCommand,
  options: ConformanceOptions = {},
): Promise<ConformanceReport> {
  const settings = settingsOf(options);
  const selection = selectVectors(settings);
  const { subject, name } = subjectOf(engine, settings.timeoutSeconds);
  try {
    return await examine(new Examiner(subject, name, settings), selection, settings);
  } finally {
    await subject.stop?.();
  }
}

async function examine(examiner: Examiner, selection: Selection, settings: Settings): Promise<ConformanceReport> {
  const wantsPlayers = [...selection.suite, ...selection.own].some(({ request }) => request.op === "choose");
  const { support, checks: greeting } = await greet(examiner, wantsPlayers);
  const ofVectors: Check[] = [];
  for (const vector of selection.suite.filter(({ request }) => isExpectedOf(support, request))) {
    ofVectors.push(await checkVector(examiner, support, groupOf(vector), vector));
  }
  for (const vector of selection.own) ofVectors.push(await checkVector(examiner, support, "own", vector));
  const ofPlayer = await checkPlayer(examiner, support, settings);
  const fuzzed = await fuzz(examiner, support, settings);
  const coverage = checkCoverage(examiner, settings.suite ? ofVectors : [...ofVectors, ...fuzzed.checks]);
  const [hello, ...rest] = [...greeting, ...ofVectors, ...ofPlayer, ...fuzzed.checks, ...(await checkEnd(examiner))];
  // A run that has tested nothing does not pass, whatever the list of known failures says.
  const checks = [hello, ...rest.map((check) => allowingFor(settings.knownFailures, check)), ...coverage];
  return reportOf([...checks, ...checkKnownNames(examiner, selection, checks, settings)], fuzzed.fuzz);
}

function groupOf({ request }: CheckedVector): string {
  return hasPosition(request) && request.op !== "prove" ? "positions" : request.op;
}

async function checkVector(examiner: Examiner, support: Support, group: string, vector: CheckedVector): Promise<Check> {
  const { name, request } = vector;
  const reason = examiner.stopReason ?? unsupportedReason(support, request);
  if (reason) return examiner.skippedCheck(group, name, reason);
  const attempt = await examiner.attempt(vector);
  // A batch has to serve the solver only.
  if (request.op === "batch" && request.player !== "solver" && isRefusal(attempt)) {
    return examiner.skippedCheck(group, name, `${refusalOf(request.player)} in a batch`);
  }
  return examiner.checkOf(group, attempt);
}

/** Deals belong to every rule set, so passing those alone says nothing of the rule sets that were asked for. */
function checkCoverage(examiner: Examiner, checks: readonly Check[]): Check[] {
  const ofGames = checks.filter((check) => check.group !== "deal");
  const isTested = (ofGames.length > 0 ? ofGames : checks).some((check) => check.outcome !== "skipped");
  if (isTested || examiner.stopReason) return [];
  const problem = `The ${examiner.subject.noun ?? "engine"} serves none of the games that the filters select.`;
  return [examiner.protocolCheck("something is tested", problem)];
}

async function checkEnd(examiner: Examiner): Promise<Check[]> {
  if (!examiner.subject.finish || examiner.stopReason) return [];
  const name = `the ${examiner.subject.noun} ends when its input ends`;
  try {
    await examiner.subject.finish();
    return [examiner.protocolCheck(name, null)];
  } catch (error) {
    if (error instanceof Breakdown) return [examiner.protocolCheck(name, error.message)];
    throw error;
  }
}

/** Only a whole run has met every check that is no vector. */
function checkKnownNames(
  examiner: Examiner,
  selection: Selection,
  checks: readonly Check[],
  settings: Settings,
): Check[] {
  const { knownFailures } = settings;
  if (!isWholeSuite(settings) || examiner.stopReason) return [];
  const names = [...selection.names, ...checks.map(({ name }) => name), ...[...knownFailures].filter(isFuzzedName)];
  return strayNames(knownFailures, new Set(names), examiner.name);
}
