import type { Card, Move } from "@corner-suite/engine";
import { DRAW, makeCardMove } from "@corner-suite/engine/notation";
import { refusalOf } from "@corner-suite/engine/refusal";
import { fits } from "@corner-suite/engine/table";
import { message } from "../texts/words.ts";
import type { JobInput } from "../thinking/jobs.ts";
import { attempt, leavesSolution, step } from "./actions.ts";
import { nextRun, setPlaying, showLine } from "./line.ts";
import { announce, refuse, say } from "./notices.ts";
import { gameOf, hasGame, isPlaying, NEW_MOMENT, type State, setting, tableOf } from "./state.ts";
import { obviousTarget, runFrom, targetsOf } from "./targets.ts";

/** A drawn card has to be placed, so it is picked up already. */
export function pickedCard(state: State): Card | null {
  return isPlaying(state) ? (tableOf(state).drawn ?? state.interaction.card ?? null) : null;
}

/** The piles that take what is picked up. */
export function pickedTargets(state: State): number[] {
  const card = pickedCard(state);
  const { routes } = state.interaction;
  if (routes) return routes.flatMap((route, index) => (route ? index : []));
  return card ? targetsOf(tableOf(state), card) : [];
}

export function putBack(state: State): State {
  return { ...state, interaction: NEW_MOMENT.interaction };
}

/** The player puts the card back, and is told. A drawn card stays picked up. */
export function letGo(state: State): State {
  const { card } = state.interaction;
  const next = putBack(state);
  return card && !pickedCard(next)
    ? announce(next, (words) => words.text("putBack", { card: words.card(card) }))
    : next;
}

/** Picks a card up, or says why not. */
export function pick(state: State, card: Card, kind: "picked" | "dragging" = "picked"): State {
  if (!hasGame(state)) return state;
  const position = tableOf(state);
  const still = setPlaying(putBack(state), false);
  // No pile has this number, so the rules object to the card itself or else to the pile.
  const move = makeCardMove(card, -1);
  const code = isPlaying(state) ? (refusalOf(position, move) ?? "no-such-pile") : "game-over";
  if (code !== "no-such-pile" && !(code === "card-covered" && isRun(state, card)))
    return refuse(still, (words) => words.refusal(code, move, position));
  const picked = { ...still, note: null, interaction: { kind, card } };
  return isRun(state, card) ? askRoutes(picked, { card }) : announcePicked(picked, card);
}

/** For a run, this waits until its routes are known. */
export function announcePicked(state: State, card: Card): State {
  const count = runFrom(tableOf(state), card).length;
  const piles = pickedTargets(state)
    .map((index) => index + 1)
    .join(", ");
  return announce(state, (words) => {
    const name = count > 1 ? words.text("run", { card: words.card(card), count }) : words.card(card);
    return words.text(piles ? "pickedFor" : "picked", { card: name, piles });
  });
}

/** A pile's number was pressed: picks its card up, puts it back, or puts the picked card there. */
export function choosePile(state: State, index: number, touched?: Card): State {
  const pile = tableOf(state).piles[index];
  const card = pickedCard(state);
  if (card) return pile.includes(card) ? letGo(state) : dropOn(state, index, cardThatFits(state, card, index));
  if (pile.length > 0) return pick(state, touched && isRun(state, touched) ? touched : pile[pile.length - 1]);
  return hasGame(state) ? say(state, message(isPlaying(state) ? "emptyChosen" : "game-over")) : state;
}

/** A tap on a pile does the same, but where the picked card does not fit, the player means to take another. */
export function touchPile(state: State, index: number, touched?: Card): State {
  const { piles, drawn, rules } = tableOf(state);
  const card = pickedCard(state);
  const isElsewhere = card && !drawn && rules.pileMoves && !piles[index].includes(card);
  const takesAnother = isElsewhere && !fits(cardThatFits(state, card, index), piles[index]);
  return choosePile(takesAnother ? putBack(state) : state, index, touched);
}

/** A tap or a key on the drawn card or a held one. In a hand, another tap takes the next card of that rank. */
export function chooseCard(state: State, card: Card): State {
  if (card !== state.interaction.card) return pick(state, card);
  const { held, rules } = tableOf(state);
  const older = held.findLast((other, index) => other[0] === card[0] && index < held.indexOf(card));
  return older && rules.unplayable === "hand" ? pick(state, older) : letGo(state);
}

export function draw(state: State): State {
  return attempt(putBack(state), DRAW);
}

export function dropOn(state: State, index: number, card: Card): State {
  const position = tableOf(state);
  const move = makeCardMove(card, index);
  const next = putBack(state);
  if (nextRun(state)?.move === move) return step(next);
  if (!isRun(state, card)) return attempt(next, move);
  if (!fits(card, position.piles[index])) return refuse(next, (words) => words.refusal("does-not-fit", move, position));
  const routes = card === state.interaction.card && state.interaction.routes;
  return routes ? carry(next, routes[index]) : askRoutes(next, { card, goal: index });
}

/** Sends a card, or a run, to its obvious place. */
export function placeObviously(state: State, card: Card): State {
  const picked = pick(state, card);
  if (picked.interaction.card !== card) return picked;
  return isRun(state, card) ? askRoutes(picked, { card, goal: "obvious" }) : dropObviously(picked, card);
}

export function dropObviously(state: State, card: Card): State {
  const target = obviousTarget(tableOf(state), card, pickedTargets(state));
  if (target !== undefined) return dropOn(state, target, card);
  return refuse(putBack(state), (words) => words.text("nowhere", { card: words.card(card) }));
}

export function carry(state: State, moves: readonly Move[] | null): State {
  if (leavesSolution(state)) return refuse(state, message("leavesSolution"));
  return moves ? step(showLine(state, { kind: "run", moves, isPlaying: true })) : refuse(state, message("noRoom"));
}

/** The run that a hint advises can be picked up whatever the setting. */
function isRun(state: State, card: Card): boolean {
  if (nextRun(state)?.move.startsWith(card)) return true;
  const position = tableOf(state);
  return setting(state, "moveRuns") && position.rules.pileMoves && runFrom(position, card).length > 1;
}

/** Only one card of a pile can build on another pile, so a tap need not hit that card. */
function cardThatFits(state: State, picked: Card, index: number): Card {
  const { piles } = tableOf(state);
  const source = piles.find((pile) => pile.includes(picked));
  if (!source || !setting(state, "moveRuns") || fits(picked, piles[index])) return picked;
  return source.find((card) => fits(card, piles[index])) ?? picked;
}

function askRoutes(state: State, run: Pick<JobInput<"routes">, "card" | "goal">): State {
  return { ...state, question: { name: "routes", input: { ...gameOf(state).play.record, ...run } } };
}
