import type { Texts } from "../texts/texts.ts";
import { errors } from "./ja/errors.ts";
import { help } from "./ja/help.ts";
import { lessons } from "./ja/lessons.ts";
import { menu } from "./ja/menu.ts";
import { newGame } from "./ja/new-game.ts";
import { review } from "./ja/review.ts";
import { rules } from "./ja/rules.ts";
import { table } from "./ja/table.ts";

/** Japanese, translated by machine. */
export const texts: Texts = { ...table, ...help, ...lessons, ...review, ...menu, ...newGame, ...rules, ...errors };
