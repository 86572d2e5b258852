import { FINDING_NAMES, type FindingName, type Setting } from "../planning/setting.ts";
import { best } from "./best.ts";
import type { Finding } from "./finding.ts";
import { losses } from "./losses.ts";
import { verify } from "./verify.ts";

export const FINDINGS = { losses, best, verify } satisfies Record<FindingName, unknown> as Record<FindingName, Finding>;

/** Those that any of these settings asks for. */
export function findingsOf(...settings: readonly Setting[]): (readonly [FindingName, Finding])[] {
  return FINDING_NAMES.filter((name) => settings.some((own) => own[name])).map((name) => [name, FINDINGS[name]]);
}
