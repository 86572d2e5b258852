import { CornerSuiteError } from "@corner-suite/engine/errors";

export type OnDemand = typeof import("./on-demand.ts");

export function loadOnDemand(): Promise<OnDemand> {
  return import("./on-demand.ts").catch((cause: unknown) => {
    throw new CornerSuiteError("not-loaded", "The solver and the menus could not be loaded. Reload the page.", {
      cause,
    });
  });
}
