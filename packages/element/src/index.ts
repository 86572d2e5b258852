import { CornerSuite } from "./corner-suite.ts";

export type { CornerSuiteAttributes } from "./attributes.ts";
export type {
  CornerSuiteEventMap,
  GameDetail,
  GameEndDetail,
  GameErrorDetail,
  GameHintDetail,
  GameMoveDetail,
  GameStartDetail,
} from "./events.ts";
export type { DealOptions } from "./state/deal-request.ts";
export type { Origin } from "./state/play.ts";
export type { Settings } from "./state/settings.ts";
export type { Statistics } from "./state/statistics.ts";
export type { SavedState } from "./storage/saved-state.ts";
export type { Texts, Wording } from "./texts/texts.ts";
export { CornerSuite };

if (globalThis.customElements && !customElements.get("corner-suite"))
  customElements.define("corner-suite", CornerSuite);
