import {
  type ConformanceOptions,
  type ConformanceReport,
  formatReport,
  type Op,
  type ReportFormat,
  type RuleId,
  runConformance,
} from "@corner-suite/conformance";
import { readKnownFailures } from "@corner-suite/conformance/files";
import { mergeReports } from "@corner-suite/conformance/report";
import { checkSameMoves } from "@corner-suite/conformance/same-moves";
import { InputError, referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import { printLine, printMessage } from "../output.ts";
import { readTextInput } from "../text-input.ts";
import { readVectorFiles } from "./vector-files.ts";

/** Most flags have the name of their option. */
export interface ConformFlags extends Omit<ConformanceOptions, "vectors" | "knownFailures"> {
  readonly rule?: RuleId[];
  readonly op?: Op[];
  readonly timeout: number;
  readonly vectors?: string[];
  readonly knownFailures?: string;
  readonly engine?: EngineName;
  readonly format: ReportFormat;
}

export async function conform(command: readonly string[], flags: ConformFlags): Promise<void> {
  const { engine, format } = flags;
  if (command.length > 0 && engine) {
    throw new InputError("bad-flags", "--engine names a built-in engine. Give either that or a command, not both.");
  }
  if (flags.budget !== undefined && !flags.requireVerdicts)
    printMessage("--budget has no effect on conform without --require-verdicts.");
  const options = await optionsOf(flags);
  if (process.stderr.isTTY) printMessage(`Testing ${command.join(" ") || engine || "both built-in engines"}…\n`);
  const report = await (command.length > 0 ? runConformance({ command }, options) : testBuiltIn(engine, options));
  if (!report.ok) process.exitCode = 1;
  await printLine(formatReport(report, format));
}

async function optionsOf({ rule, op, timeout, ...flags }: ConformFlags): Promise<ConformanceOptions> {
  const vectors = await readVectorFiles(flags.vectors ?? []);
  const knownFailures =
    flags.knownFailures === undefined ? [] : readKnownFailures(await readTextInput(flags.knownFailures));
  return { ...flags, cites: rule, ops: op, timeoutSeconds: timeout, vectors, knownFailures };
}

async function testBuiltIn(only: EngineName | undefined, options: ConformanceOptions): Promise<ConformanceReport> {
  if (only === "reference") return runConformance(referenceEngine, options);
  const wasm = await createWasmEngine();
  const isOnlyFuzzing = !options.suite && !options.vectors?.length;
  return mergeReports([
    // Fuzzing compares with the reference, which cannot disagree with itself.
    ...(only || isOnlyFuzzing ? [] : [await runConformance(referenceEngine, { ...options, fuzz: 0 })]),
    await runConformance(wasm, options),
    await checkSameMoves(wasm, referenceEngine, options),
  ]);
}
