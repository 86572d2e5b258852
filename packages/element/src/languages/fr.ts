import type { Texts } from "../texts/texts.ts";
import { errors } from "./fr/errors.ts";
import { help } from "./fr/help.ts";
import { lessons } from "./fr/lessons.ts";
import { menu } from "./fr/menu.ts";
import { newGame } from "./fr/new-game.ts";
import { review } from "./fr/review.ts";
import { rules } from "./fr/rules.ts";
import { table } from "./fr/table.ts";

/** French, translated by machine. */
export const texts: Texts = { ...table, ...help, ...lessons, ...review, ...menu, ...newGame, ...rules, ...errors };
