import { css, html, nothing, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";

let onDemand;

export async function fetchOnDemand() {
  const { default: link } = await import("./corner-suite-solver.js");
  onDemand ??= link({ css, html, keyed, nothing, svg });
  return onDemand;
}
