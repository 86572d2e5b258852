import type { Texts } from "../texts/texts.ts";
import { errors } from "./de/errors.ts";
import { help } from "./de/help.ts";
import { lessons } from "./de/lessons.ts";
import { menu } from "./de/menu.ts";
import { newGame } from "./de/new-game.ts";
import { review } from "./de/review.ts";
import { rules } from "./de/rules.ts";
import { table } from "./de/table.ts";

/** German, translated by machine. */
export const texts: Texts = { ...table, ...help, ...lessons, ...review, ...menu, ...newGame, ...rules, ...errors };
