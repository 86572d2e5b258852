/** The standalone build puts scripts/link-on-demand.mjs in the place of this file. */
export function fetchOnDemand(): Promise<typeof import("./on-demand.ts")> {
  return import("./on-demand.ts");
}
