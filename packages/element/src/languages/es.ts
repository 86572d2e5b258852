import type { Texts } from "../texts/texts.ts";
import { errors } from "./es/errors.ts";
import { help } from "./es/help.ts";
import { lessons } from "./es/lessons.ts";
import { menu } from "./es/menu.ts";
import { newGame } from "./es/new-game.ts";
import { review } from "./es/review.ts";
import { rules } from "./es/rules.ts";
import { table } from "./es/table.ts";

/** Spanish, translated by machine. */
export const texts: Texts = { ...table, ...help, ...lessons, ...review, ...menu, ...newGame, ...rules, ...errors };
