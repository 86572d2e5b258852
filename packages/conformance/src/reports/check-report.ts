import { InputError } from "@corner-suite/engine";
import { fieldsOf } from "@corner-suite/engine/fields";
import { isJsonObject, isStringList } from "@corner-suite/protocol";
import type { ConformanceReport } from "../report.ts";

/** Refuses what is not a report, such as the promise of one, or the command's JSON, which leaves out the checks. */
export function checkReport(report: ConformanceReport): ConformanceReport {
  if (report instanceof Promise) throw new InputError("bad-report", "The report is a promise. Await it first.");
  const fields = fieldsOf(report, "bad-report", "A report");
  const lists = { checks: isCheck, failures: isFailure, fuzz: isJsonObject };
  const [wrong] = Object.entries(lists).find(([name, isItem]) => !isListOf(isItem, fields[name])) ?? [];
  if (wrong === undefined) return report;
  throw new InputError(
    "bad-report",
    `The report's "${wrong}" are missing or malformed. Give what runConformance returns.`,
  );
}

function isListOf(isItem: (item: unknown) => boolean, value: unknown): boolean {
  return Array.isArray(value) && Array.from(value).every(isItem);
}

function isCheck(check: unknown): boolean {
  if (!isJsonObject(check)) return false;
  const { engine, group, name, outcome, failure } = check;
  return isStringList([engine, group, name, outcome]) && (failure === undefined || isFailure(failure));
}

function isFailure(failure: unknown): boolean {
  if (!isJsonObject(failure)) return false;
  const isRule = (rule: unknown): boolean => isJsonObject(rule) && isStringList([rule.id, rule.text]);
  return isStringList([failure.engine, failure.name, failure.problem]) && isListOf(isRule, failure.rules);
}
