import type { Check } from "./report.ts";

const GROUP = "known";

/** A known failure is skipped while it fails. Once it passes it fails, so that the list cannot go stale. */
export function allowingFor(known: ReadonlySet<string>, check: Check): Check {
  if (!known.has(check.name)) return check;
  const { engine, group, name, outcome } = check;
  if (outcome === "failed") return { engine, group, name, outcome: "skipped", reason: "known to fail", known: true };
  return outcome === "passed" ? staleEntry(check, "A known failure passes now.") : check;
}

/** A failure for each known name that no check has. */
export function strayNames(known: ReadonlySet<string>, names: ReadonlySet<string>, engine: string): Check[] {
  return [...known]
    .filter((name) => !names.has(name))
    .map((name) => staleEntry({ engine, group: GROUP, name }, "A known failure is the name of no check."));
}

/** Whether the check itself fails, be that known or not. */
export function isFailing({ outcome, known }: Check): boolean {
  return outcome === (known ? "skipped" : "failed");
}

function staleEntry({ engine, group, name }: Omit<Check, "outcome">, cause: string): Check {
  const failure = { engine, name, problem: `${cause} Take it off the list.`, rules: [] };
  return { engine, group, name, outcome: "failed", failure, known: true };
}
