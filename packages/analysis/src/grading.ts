import type { Game } from "@corner-suite/engine";
import type { Grade } from "./grades.ts";

/** The grade of a game's deal under its rules, or null if no grading player wins it. Its moves do not count. */
export function gradeDeal(_game: Game): Grade | null {
  return null;
}
