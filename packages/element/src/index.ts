import { CornerSuite } from "./corner-suite.ts";
import { cardStyles } from "./styles/cards.ts";
import { chromeStyles } from "./styles/chrome.ts";
import { colourStyles } from "./styles/colours.ts";
import { fitStyles } from "./styles/fit.ts";
import { tableStyles } from "./styles/table.ts";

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

// Set here, so that the CSS comes last in the download. Between the code it would compress worse.
CornerSuite.styles = [colourStyles, tableStyles, cardStyles, chromeStyles, fitStyles];

if (globalThis.customElements && !customElements.get("corner-suite"))
  customElements.define("corner-suite", CornerSuite);
