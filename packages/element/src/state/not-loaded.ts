import { CornerSuiteError } from "@corner-suite/engine/errors";
import { closePanel } from "./controls.ts";
import { giveUp } from "./help.ts";
import { fail } from "./notices.ts";
import type { State } from "./state.ts";

const NOT_LOADED = "The solver and the menus could not be loaded. Reload the page.";

/** Gives up on what was waiting for a file that did not come. */
export function notLoaded(state: State, cause: unknown): State {
  return fail(giveUp(closePanel(state)), new CornerSuiteError("not-loaded", NOT_LOADED, { cause }));
}
