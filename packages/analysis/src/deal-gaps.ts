import type { Grade } from "./grades.ts";

/** Winnable deals, not yet graded. */
export const DEAL_GAPS: Readonly<Record<Grade, string>> = { easy: "6", medium: "6", hard: "6" };
