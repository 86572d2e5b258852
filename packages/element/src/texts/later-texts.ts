import { PHRASES } from "@corner-suite/analysis/phrases";
import { HELP_TEXTS } from "./help-texts.ts";
import { LESSON_TEXTS } from "./lesson-texts.ts";
import { MENU_TEXTS } from "./menu-texts.ts";
import { NEW_GAME_TEXTS } from "./new-game-texts.ts";
import { REVIEW_TEXTS } from "./review-texts.ts";
import { RULE_TEXTS } from "./rule-texts.ts";

/** The texts that load on demand. */
export const LATER_TEXTS = {
  ...PHRASES,
  ...HELP_TEXTS,
  ...NEW_GAME_TEXTS,
  ...MENU_TEXTS,
  ...LESSON_TEXTS,
  ...RULE_TEXTS,
  ...REVIEW_TEXTS,
};

export type LaterKey = keyof typeof LATER_TEXTS;
