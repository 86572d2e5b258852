import { DECK } from "@corner-suite/engine/cards";
import { type Case, RETURNING, run } from "./case.ts";

/** All 15 piles in use, with three spades to come. Only pile 15 will take them. */
const LAST_PILE_OPEN = [
  run("KC", "AC", 1),
  run("JD", "AD", 2),
  "KD>3 QD>4 KH>5 QH>6 JH>7 TH>8 9H>9 8H>10 7H>11 6H>12 5H>13",
  run("4H", "AH", 14),
  run("KS", "4S", 15),
].join(" ");
const LAST_CARD_WAITS = `${LAST_PILE_OPEN} 3S>15 2S>15 +AS`;

/** Fifteen lone cards, which then gather on piles 1 to 8 under the four jacks, 9C, TD, TH and TS. */
const SPREAD = "KC>1 KD>2 KH>3 KS>4 TC>5 TD>6 TH>7 TS>8 QC>9 QD>10 QH>11 QS>12 JC>13 JD>14 JH>15";
const GATHER = "QC-1 QD-2 QH-3 QS-4 JC-1 JD-2 JH-3 JS>4 9C>5";
const BUILDS = "9C-6 9C-7 9C-8 TD-1 TD-2 TD-3 TD-4 TH-1 TH-2 TH-3 TH-4 TS-1 TS-2 TS-3 TS-4";
const PILE_MOVES = `${BUILDS} ${toEmptyPiles(["JC", "JD", "JH", "JS", "9C", "TD", "TH", "TS"])}`;

/** AC to 8S, none of which fits the spread cards. */
const LOW_CARDS = DECK.slice(0, 32);
const WITH_LOW_CARDS_HELD = `${SPREAD} +${LOW_CARDS.join(" +")} ${GATHER}`;

function toEmptyPiles(cards: readonly string[]): string {
  return cards.flatMap((card) => Array.from({ length: 7 }, (_, index) => `${card}-${index + 9}`)).join(" ");
}

/** Tables of 15 piles, which outgrow a loop or a list that was sized for nine. */
export const CROWDED_TABLES: readonly Case[] = [
  {
    name: "a card that fits only pile 15 waits to be placed",
    cites: ["PILES", "PLACE"],
    piles: 15,
    game: LAST_CARD_WAITS,
    expect: { status: "playing", drawn: "AS", legal: "AS-15" },
  },
  {
    name: "a solver finds the win on pile 15",
    cites: ["PILES", "WIN"],
    piles: 15,
    game: LAST_CARD_WAITS,
    expect: { verdict: "winnable" },
  },
  {
    name: "a player finds the place on pile 15",
    cites: ["PILES", "PLACE"],
    piles: 15,
    game: LAST_CARD_WAITS,
    player: "greedy",
    expect: {},
  },
  {
    name: "a held card may build on pile 15",
    cites: ["PILES", "BUILD"],
    under: RETURNING,
    piles: 15,
    game: `${LAST_PILE_OPEN} +2S 3S>15 2S-15`,
    expect: { score: 51, held: "" },
  },
  {
    name: "every top card may go on each of seven empty piles",
    cites: ["SHIFT", "SPACE"],
    under: ["standard", "aside"],
    piles: 15,
    game: `${SPREAD} ${GATHER}`,
    expect: { legal: `d ${PILE_MOVES}` },
  },
  {
    name: "the top of the waste may build or go on any empty pile",
    cites: ["WASTE", "SPACE"],
    under: ["waste"],
    piles: 15,
    game: WITH_LOW_CARDS_HELD,
    expect: { legal: `d ${PILE_MOVES} 8S-5 ${toEmptyPiles(["8S"])}` },
  },
  {
    name: "a hand of 32 cards and seven empty piles give 300 moves",
    cites: ["HAND", "SPACE"],
    under: ["hand"],
    piles: 15,
    game: WITH_LOW_CARDS_HELD,
    expect: { legal: `d ${PILE_MOVES} 8C-5 8D-5 8H-5 8S-5 ${toEmptyPiles(LOW_CARDS)}` },
  },
];
