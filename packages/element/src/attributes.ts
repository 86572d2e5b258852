import type { Grade } from "@corner-suite/analysis";
import { GRADES } from "@corner-suite/analysis/grades";
import type { RuleSetName } from "@corner-suite/engine";
import { parseChoice, parseWhole } from "@corner-suite/engine/checks";
import { InputError, quote } from "@corner-suite/engine/errors";
import { RULE_SET_NAMES } from "@corner-suite/engine/rule-sets";
import { checkControls } from "./state/offers.ts";
import type { Texts } from "./texts/texts.ts";

/** How an attribute is read, and what changing it does. */
export interface Attribute<Value = unknown> {
  /** What its property reads as while it is absent. `false` makes it a switch, and a number or `null` a number. */
  readonly fallback: Value;
  readonly choices?: readonly string[];
  /** Throws for a bad value. Those that choose the table are checked together, when it is dealt. */
  readonly check?: (text: string) => unknown;
  /** A `table` attribute deals again. A `setting` is the default of that choice in the menu. */
  readonly role?: "table" | "setting";
}

function text(): Attribute<string> {
  return { fallback: "" };
}

function choice<const Value extends string>(
  choices: readonly Value[],
  fallback: NoInfer<Value>,
  name: string,
): Attribute<Value> {
  return { fallback, choices, check: (value) => parseChoice(value, choices, `bad-${name}`, `a ${name}`) };
}

function checkCardSource(address: string): void {
  if (!address.includes("{card}"))
    throw new InputError(
      "bad-card-src",
      `card-src needs {card} in it, as in "cards/{card}.png", but is ${quote(address)}.`,
    );
}

function limit(name: string): Attribute<number | string | null> {
  return {
    fallback: null,
    check: (value) => parseWhole(value, { code: `bad-${name}`, subject: name, min: 0, max: 1e6 }),
  };
}

function table<Value>(fallback: Value, choices?: readonly string[]): Attribute<Value> {
  return { fallback, choices, role: "table" };
}

function setting<Value = boolean>(attribute?: Attribute<Value>): Attribute<Value> & { readonly role: "setting" } {
  return { fallback: false as Value, ...attribute, role: "setting" };
}

/** Every attribute, by its property's name. The properties, the types, the manifest and the docs' table follow from it. */
export const ATTRIBUTES = {
  /** A deal number, 52 cards, `winnable`, `daily` or `random`. */
  deal: table<"winnable" | "daily" | "random" | number | (string & {})>("winnable"),
  /** How hard a `winnable` deal is. */
  difficulty: table<Grade>("easy", GRADES),
  /** The day of a `daily` deal, such as `2026-12-25`, whatever the reader's clock says. */
  date: table(""),
  /** The rule set. */
  rules: table<RuleSetName>("standard", RULE_SET_NAMES),
  /** The number of piles, 1 to 15. */
  piles: table<number | string>(9),
  /** A position to begin from, such as `KH QS / - / 9S; drawn JD`. */
  start: table(""),
  /** The score at which the game is won. */
  goal: table<number | string | null>(null),
  /** Moves already played, such as `d TH-1`. They need a known order of cards. */
  moves: table(""),
  /** An address such as `location.href`. If it names a table, that is shown, whatever is set or stored. */
  link: table(""),
  /** A game, a diagram, or a replay of `moves`. */
  mode: { ...choice(["play", "view", "replay"], "play", "mode"), role: "table" as const },
  /** The `localStorage` key under which games, settings and statistics are kept. */
  storageKey: table(""),
  /** How many undos a deal allows, over all attempts. */
  maxUndos: limit("max-undos"),
  /** How many hints a deal allows, over all attempts. */
  maxHints: limit("max-hints"),
  /** `all`, `none`, or some of `undo redo hint restart new menu`. */
  controls: { fallback: "all", check: checkControls } as Attribute<string>,
  /** Fills the box that the page gives the element, in height as well as width. */
  fit: { fallback: false } as Attribute<boolean>,
  /** `auto` follows the system. */
  theme: choice(["auto", "light", "dark"], "auto", "theme"),
  /** The address of the cards' images. `{card}` in it becomes `TH` and so on, or `back`. */
  cardSrc: { ...text(), check: checkCardSource },
  /** Replacements for any of the element's texts, as JSON. */
  texts: text(),
  /** The address of a copy of `element-worker.js`, for pages whose policy forbids Blob workers. */
  workerSrc: text(),
  /** Dragging a run plays the single-card moves that carry it. */
  moveRuns: setting(),
  /** Draws when a drawn card has been placed, if every undrawn card would fit. */
  autoDraw: setting(),
  /** Says whether the game can still be won, which looks at the stock. */
  peek: setting(),
  /** Shows the chance to win, which does not look at the stock. */
  showChance: setting(),
  /** Blue diamonds and green clubs. */
  fourColour: setting(),
  /** Hides the odds of the next draw. */
  hideOdds: setting(),
  /** Shows how long the game has taken. */
  timer: setting(),
  /** Swaps the sides of the stock and the controls. */
  leftHanded: setting(),
  /** A quiet sound for each move. */
  sounds: setting(),
  /** How fast cards move. With the system set to reduced motion, they jump. */
  speed: setting(choice(["slow", "normal", "fast", "instant"], "normal", "speed")),
};

export type PropertyName = keyof typeof ATTRIBUTES;

/** What the properties read as. */
export type Properties = { -readonly [Name in keyof typeof ATTRIBUTES]: (typeof ATTRIBUTES)[Name]["fallback"] };

export type SettingName = {
  [Name in PropertyName]: (typeof ATTRIBUTES)[Name] extends { role: "setting" } ? Name : never;
}[PropertyName];

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : "";

/** What a template can write on the tag: for JSX, and for a framework's own typings. */
export type CornerSuiteAttributes = {
  [Name in keyof Properties as Hyphenated<Name>]?:
    | (Name extends "texts" ? Texts | string : Properties[Name])
    | undefined;
};

export const PROPERTY_NAMES = Object.keys(ATTRIBUTES) as PropertyName[];

export function namesWithRole(role: Attribute["role"]): PropertyName[] {
  return PROPERTY_NAMES.filter((name) => ATTRIBUTES[name].role === role);
}

export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, "-$&").toLowerCase();
}
