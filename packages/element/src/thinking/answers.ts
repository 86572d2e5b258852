import { hintPhrases } from "@corner-suite/analysis/phrases";
import { planSteps } from "@corner-suite/analysis/plan-steps";
import type { Move, Position } from "@corner-suite/engine";
import { makeCardMove } from "@corner-suite/engine/notation";
import { goBack, lineUpSolution } from "../state/branching.ts";
import { dealFound } from "../state/dealing.ts";
import { giveUp, takeChance } from "../state/help.ts";
import { announcePicked, carry, dropObviously } from "../state/interaction.ts";
import { adviceOf, showLine } from "../state/line.ts";
import { announce, say } from "../state/notices.ts";
import { helped } from "../state/session.ts";
import { type CarriedRun, gameOf, type State } from "../state/state.ts";
import { explain } from "../texts/explanations.ts";
import { later, laterMessage } from "../texts/later.ts";
import type { Message } from "../texts/words.ts";
import type { Job, JobAnswer, JobInput, JobName, Reply, Routes, Win } from "./jobs.ts";

const ANSWERS: { [Name in JobName]: (state: State, answer: JobAnswer<Name>, input: JobInput<Name>) => State } = {
  hint: (state, hint) => (hint ? helped(advise(state, hint.moves, explain(hintPhrases(hint))), "hint") : state),
  outlook: (state, outlook) => helped(announce({ ...state, outlook }, laterMessage(outlook)), "winnable"),
  solution: showSolution,
  review: takeReview,
  chance: takeChance,
  routes: takeRoutes,
  deal: takeDeal,
};

/** Takes the reply to a question, unless that has been dropped or replaced since. */
export function answer<Name extends JobName>(state: State, question: Job<Name>, reply: Reply): State {
  if (state.question !== question) return state;
  const next = { ...state, engine: reply.engine };
  if (!("answer" in reply)) return giveUp(say(next, laterMessage("noAnswer")));
  const answered = reply.isPartial ? next : { ...next, question: null };
  return ANSWERS[question.name](answered, reply.answer as JobAnswer<Name>, question.input);
}

function showSolution(state: State, { verdict, keep, moves }: Win): State {
  if (verdict !== "winnable") return say(state, laterMessage(verdict === "unwinnable" ? "noSolution" : "noAnswer"));
  const reason = laterMessage(keep < gameOf(state).play.record.moves.length ? "solutionFromStart" : "solution");
  const shown = showLine(lineUpSolution(goBack(state, keep), moves), {
    kind: "solution",
    moves,
    reason,
    isPlaying: true,
  });
  return helped(announce(shown, reason), "solution");
}

/** Only the first of a review's answers is news: the others refine it. */
function takeReview(state: State, review: JobAnswer<"review">): State {
  const { panel } = state;
  const next = { ...state, panel: panel && { ...panel, review } };
  return !panel?.review && panel?.play?.id === state.game?.play.id ? helped(next, "review") : next;
}

function takeDeal(state: State, found: JobAnswer<"deal">, wanted: JobInput<"deal">): State {
  const next = dealFound(state, found, wanted);
  if (!found || wanted.date || found.grade === wanted.difficulty) return next;
  return say(next, (words) => later(words, "otherGrade", { grade: words.text(found.grade) }));
}

function takeRoutes(state: State, routes: Routes, { card, goal }: JobInput<"routes">): State {
  if (typeof goal === "number") return carry(state, routes[goal]);
  if (card !== state.interaction.card) return state;
  const next = { ...state, interaction: { ...state.interaction, routes } };
  return goal ? dropObviously(next, card) : announcePicked(next, card);
}

export function advise(state: State, moves: readonly Move[], reason: Message): State {
  const runs = runsOf(gameOf(state).position, moves);
  const shown = showLine(state, { kind: "hint", moves, runs, reason, isPlaying: false });
  return announce(shown, (words) => `${adviceOf(shown)(words)} ${reason(words)}`);
}

function runsOf(position: Position, moves: readonly Move[]): CarriedRun[] {
  let end = 0;
  return planSteps(position, moves).flatMap(({ moves: { length }, card, cards: count, pile }) => {
    end += length;
    if (!card || !pile || count < 2) return [];
    const advice: Message = (words) => later(words, "adviseRun", { count, card: words.card(card), pile });
    return { start: end - length, end, move: makeCardMove(card, pile - 1), advice };
  });
}
