import type { Card, Position } from "@corner-suite/engine";
import type { LaterKey } from "../texts/later-texts.ts";

/** A prepared table, and what is to be done on it. */
export interface Exercise {
  /** The key of its title. With `Done` after it, that of its moral. */
  readonly name: "lessonBuild" | "lessonSpace" | "lessonCarry" | "lessonShort" | "lessonOdds";
  readonly piles: readonly (readonly Card[])[];
  /** The top of the stock, in order. */
  readonly stock: readonly Card[];
  /** How many cards the player is to draw and place. */
  readonly draws: number;
  /** What the piles must then look like. */
  readonly goal?: (piles: Position["piles"]) => boolean;
  /** What to do, by the step from which it holds. Each draw is a step, and so is placing its card. */
  readonly tasks: Readonly<Record<number, LaterKey>>;
  /** What to do instead while no pile is empty, by the step at which it holds. */
  readonly tasksWithoutSpace?: Readonly<Record<number, LaterKey>>;
  /** Why no way leads on from piles on which the drawn card fits, in an exercise that has such piles. */
  readonly deadEnd?: (piles: Position["piles"]) => LaterKey;
  /** Whether the next move is always lit up, and not only when asked for. */
  readonly isGuided?: boolean;
  /** Whether the odds are shown, and a draw that could lose is a mistake. */
  readonly isAboutOdds?: boolean;
}

export function hasSpace(piles: Position["piles"]): boolean {
  return piles.some((pile) => pile.length === 0);
}

export const COURSE: readonly Exercise[] = [
  {
    name: "lessonBuild",
    piles: [["9S"], ["5H"], ["2C"], []],
    stock: ["8H", "KD"],
    draws: 2,
    tasks: { 0: "lessonBuild1", 1: "lessonBuild2", 2: "lessonBuild3", 3: "lessonBuild4" },
    tasksWithoutSpace: { 2: "lessonBuildFull" },
    isGuided: true,
  },
  {
    name: "lessonSpace",
    piles: [["9C"], ["QD", "JS"], ["4C"], ["8H"]],
    stock: ["6D"],
    draws: 1,
    tasks: { 0: "lessonSpaceFree", 1: "lessonSpace2" },
    tasksWithoutSpace: { 0: "lessonSpace1" },
  },
  {
    name: "lessonCarry",
    piles: [["9D", "8S"], ["7H", "6C", "5D"], [], []],
    stock: ["QC"],
    draws: 0,
    goal: (piles) => piles.some((pile) => pile.length === 5),
    tasks: { 0: "lessonCarry1" },
  },
  {
    name: "lessonShort",
    piles: [["9H"], ["KS", "QH", "JD", "TC", "9S"], ["4C"], []],
    stock: ["8D", "7C", "TD"],
    draws: 3,
    goal: hasSpace,
    tasks: { 0: "lessonShort1", 6: "lessonShort2" },
    deadEnd: (piles) => (hasSpace(piles) ? "lessonShortWrong" : "lessonShortFull"),
  },
  {
    name: "lessonOdds",
    piles: [["TS"], ["5C"], ["9H"], ["2D"]],
    stock: ["6S", "4D", "KH"],
    draws: 3,
    tasks: { 0: "lessonOdds1" },
    isAboutOdds: true,
  },
];
