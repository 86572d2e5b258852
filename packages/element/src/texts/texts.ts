import type { ERROR_TEXTS } from "./error-texts.ts";
import type { LATER_TEXTS } from "./later-texts.ts";

/** A text with `{name}` placeholders, its plural forms, or a function of the placeholders' values. */
export type Wording = string | Plurals | ((values: Readonly<Record<string, string | number>>) => string);

/** The forms of a text by the categories of `Intl.PluralRules`. `by` names the number that chooses: by default `count`. */
type Plurals = { readonly [Category in Intl.LDMLPluralRule]?: string } & {
  readonly other: string;
  readonly by?: string;
};

/** Replacements for the element's texts, by key. `element-texts.json` lists every key with its English. */
export type Texts = {
  readonly [Key in keyof typeof TABLE_TEXTS | keyof typeof LATER_TEXTS | keyof typeof ERROR_TEXTS]?: Wording;
};

/** The texts of the table. Those of the help and the dialogs load on demand. */
export const TABLE_TEXTS = {
  game: "Corner Suite",
  rankLabels: "A,2,3,4,5,6,7,8,9,10,J,Q,K",
  rankNames: "ace,2,3,4,5,6,7,8,9,10,jack,queen,king",
  suitNames: "clubs,diamonds,hearts,spades",
  card: "{rank} of {suit}",

  stock: "Draw from the stock, {count} left",
  drawn: "Drawn card: {card}",
  noDrawn: "Drawn card: none",
  pile: "Pile {pile}: {card}",
  longPile: "Pile {pile}: {card}, on top of {count} cards from the {base}",
  emptyPile: "Pile {pile}: empty",
  target: "{name}, takes the {card}",
  aside: "Set aside",
  waste: "Waste",
  hand: "Hand",
  heldCard: "{place}: {card}",
  heldRank: "{place}: {card}, one of {count} of its rank",
  heldPile: "{place}: {card}, {count} in all",
  noHeld: "{place}: empty",

  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  restart: "Restart",
  new: "New game",
  menu: "Menu",
  close: "Close",
  cancel: "Cancel",

  numberedDeal: "Deal {deal}",
  dailyDeal: "Deal of {date}",
  ownDeal: "Custom deal",
  titlePiles: "{count}-pile",
  titleStrict: "strict",
  easy: "easy",
  medium: "medium",
  hard: "hard",
  started: "{game}. The game is on the table.",
  wayBack: "Back to my game",
  dealtAtRandom: "No winnable deal was found for these rules, so this one is random.",

  lessons: "Lessons",
  lessonsOffer: "New here? Draw a card to play, or learn the game in five short lessons.",
  promptStart: "Draw a card, and build down to fit all 52 on the piles.",
  promptDraw: "Rearrange the piles, or draw.",
  promptPlace: "Place the {card}.",
  picked: "Picked up the {card}.",
  pickedFor: "Picked up the {card}. Piles that take it: {piles}.",
  run: "run of {count} cards from the {card}",
  putBack: "Put the {card} back.",
  emptyChosen: "Choose a card first, and then its pile.",
  drew: "Drew the {card}.",
  drewHeld: "Drew the {card}, which fits no pile. {place}: {count}.",
  moved: "Moved the {card} to pile {pile}.",
  undidDraw: "Took back a draw.",
  undidMove: "Took back the move of the {card}.",
  strand: "This is the last draw. Cards still held after it lose the game.",
  drawAnyway: "Draw anyway",

  "game-over": "The game is over.",
  "must-place": "Place the {drawn} first.",
  "card-set-aside": "A card that is set aside never returns.",
  "card-covered": "The {card} is covered. Only one card moves at a time.",
  "no-pile-moves": "Under these rules a card stays on its pile.",
  "does-not-fit": "The {card} does not go on the {top}. It needs a card one rank higher, or an empty pile.",
  refused: "That move is not allowed.",
  nowhere: "The {card} has no better place.",
  noRoom: "There is too little room to carry that run card by card.",

  oddsSafe: "Any card fits",
  odds: "Next card fits {fits} in {unseen}",
  oddsWaiting: "Cards to come",
  losingRanks: "Ranks that fit nowhere: {ranks}.",
  thinking: "Thinking…",
  dealing: "Looking for a winnable deal…",
  adviseDraw: "Draw.",
  adviseMove: "Move the {card} to pile {pile}.",

  won: "You won!",
  wonDetail: "All 52 cards are on the table.",
  lost: "Game over",
  lostDetail: "The {card} fits no pile. You placed {score} of {goal}.",
  strandedDetail: "The stock is used up. You placed {score} of {goal}.",
  error: "{message}",
  stockLeft: "Stock: {count}",
  ownPosition: "Custom position",
  titleGoal: "goal {goal}",
  promptGoal: "Placed: {score} of {goal}.",
  goalDetail: "You reached the goal of {score}.",
  solutionOf: "Solution: {game}",
  leavesSolution: "To play your own moves, close the solution first.",
  openedLost: "{game} cannot be won.",
  openedUndecided: "{game}: the solver gave up.",
};
