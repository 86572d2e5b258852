export type { ConformanceOptions } from "./options.ts";
export type { TestableEngine } from "./protocol/answer.ts";
export type { EngineAnswer, EngineRequest, GameFields, GameRequest, Op } from "./protocol/messages.ts";
export type { Check, CheckOutcome, CitedRule, ConformanceReport, Failure, FuzzSummary } from "./report.ts";
export { formatReport, type ReportFormat } from "./reports/format.ts";
export type { RuleId } from "./rule-texts.ts";
export { runConformance } from "./run.ts";
export type { EngineCommand } from "./subjects/command.ts";
export type { Vector } from "./vectors.ts";
