import { OUTCOMES } from "@corner-suite/engine";

export const LOST: number = OUTCOMES.indexOf("lost");
export const WON: number = OUTCOMES.indexOf("won");
export const UNKNOWN: number = OUTCOMES.indexOf("unknown");
