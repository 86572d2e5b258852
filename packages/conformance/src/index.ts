export type { EngineAnswer, EngineRequest, FaceUpCards, GameFields, GameRequest, Op } from "@corner-suite/protocol";
export type { TestableEngine } from "@corner-suite/protocol/answer";
export type { EngineCommand } from "@corner-suite/protocol/client";
export type { ConformanceOptions } from "./options.ts";
export type { Check, CheckOutcome, CitedRule, ConformanceReport, Failure, FuzzSummary } from "./report.ts";
export { formatReport, type ReportFormat } from "./reports/format.ts";
export type { RuleId } from "./rule-texts.ts";
export { runConformance } from "./run.ts";
export type { Vector } from "./vectors.ts";
