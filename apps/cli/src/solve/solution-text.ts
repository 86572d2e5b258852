import { type Card, MAX_BUDGET, type Move, type RuleChoice, type Solution, type Verdict } from "@corner-suite/engine";
import { firstImpossibleDraw } from "@corner-suite/engine/bound";
import { applyMove, positionOf } from "@corner-suite/engine/game";
import { type CardMove, DRAW, placementOf } from "@corner-suite/engine/notation";
import { heldCardsReturn, resolveRules } from "@corner-suite/engine/rule-sets";
import { count, plural } from "@corner-suite/report/wording";

interface DealtGame extends RuleChoice {
  readonly cards: readonly Card[];
}

/** A draw, and all that is played before the next one. */
interface Turn {
  readonly card: Card;
  readonly isHeld: boolean;
  readonly moves: CardMove[];
}

const NUMBER_WORDS =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen".split(" ");
const HEADING = "Draw  Card  Pile  Then move (card-pile)";
const MOVES_COLUMN = HEADING.indexOf("Then");
const MOVES_IN_A_LINE = 10;

/** A verdict for people: the winning game draw by draw, or why there is none. */
export function describeSolution(name: string, game: DealtGame, solution: Solution, budget: number): string {
  if (solution.verdict === "unwinnable") return `${name} is unwinnable: ${whyLost(game, solution.states)}.`;
  if (solution.verdict === "unknown") {
    const cure = budget < MAX_BUDGET ? ` A larger --budget, up to ${MAX_BUDGET}, may decide it.` : "";
    return `${name} is unknown: the budget of ${plural(budget, "state")} ran out.${cure}`;
  }
  const turns = turnsOf(game, solution.moves);
  const between = turns.reduce((sum, { isHeld, moves }) => sum + moves.length - (isHeld ? 0 : 1), 0);
  const title = `${name} is winnable, with ${plural(between, "move")} between the draws.`;
  return [title, "", HEADING, ...turns.map(describeTurn)].join("\n");
}

export function describeTally({ winnable, unwinnable, unknown }: Readonly<Record<Verdict, number>>): string {
  const parts = Object.entries({ winnable, unwinnable, unknown }).filter(([, deals]) => deals > 0);
  const counts = parts.map(([verdict, deals]) => `${count(deals)} ${verdict}`);
  return `${plural(winnable + unwinnable + unknown, "deal")}: ${counts.join(", ")}.`;
}

function whyLost(game: DealtGame, states: number): string {
  const rules = resolveRules(game);
  const need = heldCardsReturn(rules) ? undefined : firstImpossibleDraw(game.cards, rules.piles);
  if (!need)
    return `no way of playing it places every card${states > 0 ? ` (${plural(states, "state")} searched)` : ""}`;
  const available = `there ${rules.piles === 1 ? "is" : "are"} only ${NUMBER_WORDS[rules.piles]}`;
  return `draw ${need.draw}, ${need.card}, needs ${NUMBER_WORDS[need.piles]} piles, and ${available}`;
}

function turnsOf(game: DealtGame, moves: readonly Move[]): Turn[] {
  const turns: Turn[] = [];
  let position = positionOf(game);
  for (const move of moves) {
    position = applyMove(position, move);
    if (move === DRAW) turns.push({ card: game.cards[turns.length], isHeld: position.drawn === null, moves: [] });
    else turns[turns.length - 1].moves.push(move);
  }
  return turns;
}

function describeTurn({ card, isHeld, moves }: Turn, index: number): string {
  const pile = isHeld ? "held" : String(placementOf(moves[0]).pileIndex + 1);
  const rest = moves.slice(isHeld ? 0 : 1);
  const lines = Array.from({ length: Math.ceil(rest.length / MOVES_IN_A_LINE) }, (_, line) =>
    rest.slice(line * MOVES_IN_A_LINE, (line + 1) * MOVES_IN_A_LINE).join(" "),
  );
  const start = `${String(index + 1).padStart(4)}  ${card}    ${pile.padStart(4)}  `;
  return (start + lines.join(`\n${" ".repeat(MOVES_COLUMN)}`)).trimEnd();
}
