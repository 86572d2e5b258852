import { existsSync } from "node:fs";
import { advise } from "@corner-suite/analysis";
import {
  formatPosition,
  type GameRecord,
  InputError,
  type Position,
  positionOf,
  type View,
  viewOf,
} from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { loadEngine } from "@corner-suite/engine-wasm/load-engine";
import type { CommonFlags } from "../flags.ts";
import { printJson, printLine } from "../output.ts";
import { readPositionInput, typedPosition } from "../position-input.ts";
import { MAX_SAVED_GAME_BYTES, savedGameIn } from "../saved-game-input.ts";
import { inputName, readTextInput } from "../text-input.ts";
import { describeAdvice } from "./advice-text.ts";

export interface AdviseFlags extends Omit<CommonFlags, "budget"> {
  readonly position?: string;
  readonly precision: number;
}

type OnRecord = (record: GameRecord) => void;

export async function runAdvise(file: string | undefined, flags: AdviseFlags, onRecord: OnRecord): Promise<void> {
  const { position, goal } = await chosenPosition(file, flags, onRecord);
  const view = viewOf(position);
  const advice = advise(await loadEngine(flags.engine), view, { precision: flags.precision, goal });
  const { name, piles } = view.rules;
  if (flags.format === "json") await printJson({ position: formatPosition(view), rules: name, piles, goal, ...advice });
  else await printLine(describeAdvice(view, advice, goal));
}

async function chosenPosition(
  file: string | undefined,
  flags: AdviseFlags,
  onRecord: OnRecord,
): Promise<{ position: Position | View; goal?: number | undefined }> {
  const { position, rules, piles } = flags;
  if (file === undefined) {
    if (position !== undefined) return { position: await readPositionInput(position, flags) };
    throw new InputError(
      "bad-usage",
      'Give a saved game, or a position, as in advise --position "KH QS / 7C; drawn 5H".',
    );
  }
  if (position !== undefined)
    throw new InputError("bad-usage", "Give either a file or --position, not both. Put the whole position in quotes.");
  if (/[\s;]/.test(file) && !existsSync(file))
    throw new InputError(
      "bad-usage",
      `There is no file ${quote(file)}. If that is a position, put --position before it.`,
    );
  const text = await readTextInput(file, MAX_SAVED_GAME_BYTES);
  if (!text.trimStart().startsWith("{")) return { position: typedPosition(text, inputName(file), { rules, piles }) };
  const record = savedGameIn(text, file);
  onRecord(record);
  return { position: positionOf(record), goal: record.goal };
}
