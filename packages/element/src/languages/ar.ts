import type { Texts } from "../texts/texts.ts";
import { errors } from "./ar/errors.ts";
import { help } from "./ar/help.ts";
import { lessons } from "./ar/lessons.ts";
import { menu } from "./ar/menu.ts";
import { newGame } from "./ar/new-game.ts";
import { review } from "./ar/review.ts";
import { rules } from "./ar/rules.ts";
import { table } from "./ar/table.ts";

export const isRightToLeft = true;

/** Arabic, translated by machine. */
export const texts: Texts = { ...table, ...help, ...lessons, ...review, ...menu, ...newGame, ...rules, ...errors };
