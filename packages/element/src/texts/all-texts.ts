import { ERROR_TEXTS } from "./error-texts.ts";
import { LATER_TEXTS } from "./later-texts.ts";
import { TABLE_TEXTS } from "./texts.ts";

/** What a translation has to cover. The build writes it out as element-texts.json. */
export const ALL_TEXTS = { ...TABLE_TEXTS, ...LATER_TEXTS, ...ERROR_TEXTS };
