import type { Card, IllegalMoveCode, Move, Position, Rank, Rules } from "@corner-suite/engine";
import { RANKS, SUITS, suitOf } from "@corner-suite/engine/cards";
import { InputError, quote } from "@corner-suite/engine/errors";
import { DRAW, placementOf } from "@corner-suite/engine/notation";
import { DEFAULT_PILES, resolveRules } from "@corner-suite/engine/rule-sets";
import type { GameErrorDetail, GameMoveDetail } from "../events.ts";
import { jsonOrNull } from "../json.ts";
import type { Current, SavedGame } from "../state/play.ts";
import { TABLE_TEXTS, type Texts, type Wording } from "./texts.ts";

export type Values = Readonly<Record<string, string | number>>;
export type TextKey = keyof typeof TABLE_TEXTS;

/** Something to say, which is put into words only when it is shown, so that it follows a change of the texts. */
export type Message = (words: Words) => string;

export function message(key: TextKey): Message {
  return (words) => words.text(key);
}

/** The page's language, with the element's own texts for it if it has them. */
export interface Language {
  readonly locale: string;
  readonly texts?: Texts;
}

/** Puts the game into words: the page's replacements, or else those of its language, or else English. */
export class Words {
  readonly replacements: Texts;
  readonly language: Language;
  readonly #failed = new Set<string>();

  constructor(texts?: Texts | string | null, language: Language = { locale: "" }) {
    const parsed = typeof texts === "string" && texts ? jsonOrNull(texts) : texts || {};
    if (typeof parsed !== "object" || !parsed)
      throw new InputError("bad-texts", `The texts are an object or its JSON, not ${quote(texts)}.`);
    this.replacements = parsed as Texts;
    this.language = language;
  }

  /** The keys of the replacements that are not the table's: those of texts that load on demand, or slips. */
  get laterKeys(): string[] {
    return Object.keys(this.replacements).filter((key) => !Object.hasOwn(TABLE_TEXTS, key));
  }

  text(key: TextKey, values?: Values): string {
    return this.fill(key, TABLE_TEXTS[key], values);
  }

  fill(key: keyof Texts, english: string, values: Values = {}): string {
    let text = this.#translated(key) ?? english;
    try {
      if (typeof text === "function") return `${text(values)}`;
      if (typeof text === "object")
        text =
          text[new Intl.PluralRules(this.language.locale || "en").select(+values[text.by ?? "count"])] ?? text.other;
    } catch (error) {
      // The game goes on in English. One warning will do, since a text is asked for at every redraw.
      if (!this.#failed.has(key)) console.warn(`corner-suite: the text "${key}" failed.`, error);
      this.#failed.add(key);
      text = english;
    }
    return `${text}`.replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);
  }

  /** An error's own message is in English, so a translation gives a sentence for its code. */
  error({ code, message }: GameErrorDetail): string {
    const key = ([`error-${code}`, "error-other"] as (keyof Texts)[]).find((each) => this.#translated(each));
    return this.text("error", { code, message: key ? this.fill(key, message) : message });
  }

  rank(rank: Rank, list: "rankLabels" | "rankNames"): string {
    return this.#item(list, RANKS.indexOf(rank));
  }

  card(card: Card): string {
    const suit = this.#item("suitNames", SUITS.indexOf(suitOf(card)));
    return this.text("card", { rank: this.rank(card[0] as Rank, "rankNames"), suit });
  }

  /** Names the rules only where they are not the standard ones. */
  title({ record, date, grade }: SavedGame): string {
    const { deal = "", start, goal } = record;
    const name = this.text(start ? "ownPosition" : date ? "dailyDeal" : deal ? "numberedDeal" : "ownDeal", {
      deal,
      date: date ? this.#day(date) : "",
    });
    return [name, goal && this.text("titleGoal", { goal }), grade && this.text(grade), this.rules(resolveRules(record))]
      .filter(Boolean)
      .join(" · ");
  }

  /** How the rules differ from the standard ones. */
  rules({ unplayable, pileMoves, piles }: Rules): string {
    return [
      unplayable !== "lose" && this.text(unplayable),
      !pileMoves && this.text("titleStrict"),
      piles !== DEFAULT_PILES && this.text("titlePiles", { count: piles }),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  refusal(code: IllegalMoveCode, move: Move, { drawn, piles }: Position): string {
    const placement = move === DRAW ? null : placementOf(move);
    const cards = { drawn, card: placement?.card, top: piles[placement?.pileIndex ?? -1]?.at(-1) };
    const values = Object.entries(cards).map(([name, card]) => [name, card ? this.card(card) : ""]);
    return this.text(code in TABLE_TEXTS ? (code as TextKey) : "refused", Object.fromEntries(values));
  }

  advice(move: Move): string {
    return this.#aboutMove(move, "adviseDraw", "adviseMove");
  }

  happened({ move, kind, record, position: { drawn, held } }: Omit<GameMoveDetail, "gameId" | "source">): string {
    if (kind === "undo") return this.#aboutMove(move, "undidDraw", "undidMove");
    if (move !== DRAW) return this.#aboutMove(move, "drew", "moved");
    if (drawn) return this.text("drew", { card: this.card(drawn) });
    const place = this.text(resolveRules(record).unplayable as TextKey);
    return this.text("drewHeld", { card: this.card(held[held.length - 1]), place, count: held.length });
  }

  ending({ status, play, snapshot: { drawn, score } }: Current): [heading: string, detail: string] {
    if (status === "won") return [this.text("won"), this.text(score < 52 ? "goalDetail" : "wonDetail", { score })];
    const values = { card: drawn ? this.card(drawn) : "", score, goal: play.record.goal ?? 52 };
    return [this.text("lost"), this.text(drawn ? "lostDetail" : "strandedDetail", values)];
  }

  /** In the language of the texts around it, which is English where we lack the page's. */
  #day(date: string): string {
    const locale = this.#translated("dailyDeal") || /^en/i.test(this.language.locale) ? this.language.locale : "";
    return new Date(date).toLocaleDateString(locale || "en", { dateStyle: "medium", timeZone: "UTC" });
  }

  #translated(key: keyof Texts): Wording | undefined {
    return this.replacements[key] ?? this.language.texts?.[key];
  }

  #aboutMove(move: Move, draw: TextKey, cardMove: TextKey): string {
    if (move === DRAW) return this.text(draw);
    const { card, pileIndex } = placementOf(move);
    return this.text(cardMove, { card: this.card(card), pile: pileIndex + 1 });
  }

  #item(list: TextKey, index: number): string {
    return (this.text(list).split(",")[index] ?? TABLE_TEXTS[list].split(",")[index]).trim();
  }
}
