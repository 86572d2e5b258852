import { InputError, RULE_SET_NAMES } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { isStringList, OPS, type Op } from "@corner-suite/protocol";
import type { TestableEngine } from "@corner-suite/protocol/answer";
import { Breakdown, type EngineCommand, ProtocolClient } from "@corner-suite/protocol/client";
import { Examiner } from "./examiner.ts";
import { fuzz, isFuzzedName } from "./fuzz/fuzz.ts";
import { greet, hasPosition, isExpectedOf, isRefusal, refusalOf, type Support, unsupportedReason } from "./hello.ts";
import { allowingFor, strayNames } from "./known-failures.ts";
import { type ConformanceOptions, type Settings, settingsOf } from "./options.ts";
import { withOwnNames } from "./own-vectors.ts";
import { checkPlayer } from "./player.ts";
import { type Check, type ConformanceReport, reportOf } from "./report.ts";
import { inProcess } from "./subject.ts";
import { type AnyVector, gameOf, loadVectors, OPTIONAL_FILES, VECTOR_FILES } from "./vectors.ts";

/** The vectors of a run. */
interface Paper {
  readonly suite: readonly AnyVector[];
  readonly own: readonly AnyVector[];
  /** Of every vector, selected or not. */
  readonly names: readonly string[];
}

/**
 * Runs the suite on an `Engine` in this process, or on a command that speaks the protocol, as an engine or a player.
 * Its faults come back in the report; only bad options are thrown, as an `InputError`.
 */
export async function runConformance(
  engine: TestableEngine | EngineCommand,
  options: ConformanceOptions = {},
): Promise<ConformanceReport> {
  const settings = settingsOf(options);
  const paper = paperOf(settings);
  const examiner = examinerOf(engine, settings);
  try {
    return await examine(examiner, paper, settings);
  } finally {
    await examiner.subject.stop?.();
  }
}

function paperOf(settings: Settings): Paper {
  const shipped = loadVectors([...VECTOR_FILES, ...OPTIONAL_FILES]);
  const given = withOwnNames(
    settings.vectors,
    shipped.map(({ name }) => name),
  );
  const [suite, own] = [settings.suite ? shipped : [], given].map((all) =>
    all.filter((vector) => isSelected(vector, settings)),
  );
  if (suite.length + own.length > 0 || (!settings.suite && settings.fuzz > 0)) {
    return { suite, own, names: [...shipped, ...given].map(({ name }) => name) };
  }
  if (settings.suite || given.length > 0)
    throw new InputError("bad-filter", "No vector passes all of these filters. Drop one.");
  throw new InputError("bad-filter", "Without the suite there is nothing to run. Give vectors, or games to fuzz.");
}

function isSelected(vector: AnyVector, { cites, rules, piles, ops }: Settings): boolean {
  if (!ops.includes(vector.request.op as Op) || (cites && !vector.cites.some((id) => cites.includes(id)))) return false;
  const game = gameOf(vector.request);
  return !game || (rules.includes(game.rules) && (piles ?? game.piles) === game.piles);
}

function examinerOf(engine: TestableEngine | EngineCommand, settings: Settings): Examiner {
  const { timeoutSeconds } = settings;
  const { name, play, command, cwd } = (engine ?? {}) as Partial<TestableEngine & EngineCommand>;
  if (typeof play === "function") {
    return new Examiner(
      inProcess(engine as TestableEngine, timeoutSeconds),
      typeof name === "string" ? name : "",
      settings,
    );
  }
  if (engine instanceof Promise) throw new InputError("bad-engine", "The engine is a promise. Await it first.");
  if (!isStringList(command) || !command[0]) {
    throw new InputError(
      "bad-engine",
      'Name an engine to test: an Engine, or a command such as { command: ["./engine"] }.',
    );
  }
  const folder: unknown = cwd ?? "";
  if (typeof folder !== "string" && !(folder instanceof URL)) {
    throw new InputError("bad-engine", `A command's "cwd" is the path of a folder, not ${quote(cwd)}.`);
  }
  return new Examiner(
    new ProtocolClient({ command, cwd }, { timeoutSeconds, noun: "engine" }),
    command.join(" "),
    settings,
  );
}

async function examine(examiner: Examiner, paper: Paper, settings: Settings): Promise<ConformanceReport> {
  const wantsPlayers = [...paper.suite, ...paper.own].some(({ request }) => request.op === "choose");
  const { support, checks: greeting } = await greet(examiner, wantsPlayers);
  const ofVectors: Check[] = [];
  for (const vector of paper.suite.filter(({ request }) => isExpectedOf(support, request))) {
    ofVectors.push(
      await checkVector(examiner, support, hasPosition(vector.request) ? "positions" : vector.request.op, vector),
    );
  }
  for (const vector of paper.own) ofVectors.push(await checkVector(examiner, support, "own", vector));
  const ofPlayer = await checkPlayer(examiner, support, settings);
  const fuzzed = await fuzz(examiner, support, settings);
  const coverage = checkCoverage(examiner, settings.suite ? ofVectors : [...ofVectors, ...fuzzed.checks]);
  const [hello, ...rest] = [...greeting, ...ofVectors, ...ofPlayer, ...fuzzed.checks, ...(await checkEnd(examiner))];
  // A run that has tested nothing does not pass, whatever the list of known failures says.
  const checks = [hello, ...rest.map((check) => allowingFor(settings.knownFailures, check)), ...coverage];
  return reportOf([...checks, ...checkKnownNames(examiner, paper, checks, settings)], fuzzed.fuzz);
}

async function checkVector(examiner: Examiner, support: Support, group: string, vector: AnyVector): Promise<Check> {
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
function checkKnownNames(examiner: Examiner, paper: Paper, checks: readonly Check[], settings: Settings): Check[] {
  const { cites, rules, piles, ops, suite, knownFailures } = settings;
  const isWhole = suite && !cites && !piles && rules.length === RULE_SET_NAMES.length && ops.length === OPS.length;
  if (!isWhole || examiner.stopReason) return [];
  const names = [...paper.names, ...checks.map(({ name }) => name), ...[...knownFailures].filter(isFuzzedName)];
  return strayNames(knownFailures, new Set(names), examiner.name);
}
