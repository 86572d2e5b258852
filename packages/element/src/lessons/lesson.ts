import type { Move } from "@corner-suite/engine";
import { DRAW } from "@corner-suite/engine/notation";
import { gate } from "../state/actions.ts";
import { shownState } from "../state/input.ts";
import { adviceOf } from "../state/line.ts";
import { announce } from "../state/notices.ts";
import { importedPlay, savedGame } from "../state/play.ts";
import { currentOf } from "../state/session.ts";
import { type Change, FIRST_STATE, gameOf, type Lesson, type State, setting, speedOf } from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { LaterKey } from "../texts/later-texts.ts";
import type { Message } from "../texts/words.ts";
import { COURSE } from "./course.ts";
import { judge, openingOf } from "./judge.ts";

/** Sets a table of its own over the player's game. Of the player's settings, it takes only those of the look. */
export function startLesson(state: State, index: number, moves: readonly Move[] = []): State {
  const exercise = COURSE[index];
  const opening = openingOf(exercise);
  const attributes = {
    controls: "undo redo hint",
    hideOdds: !exercise.isAboutOdds,
    fourColour: setting(state, "fourColour"),
    leftHanded: setting(state, "leftHanded"),
    speed: speedOf(state),
    cardSrc: state.attributes.cardSrc,
  };
  const game = currentOf(importedPlay(savedGame({ ...opening, moves: [...opening.moves, ...moves] }, {}), "easy"));
  const lesson = judged(index, { ...FIRST_STATE, isStale: false, attributes, game });
  return { ...state, panel: null, lesson, spoken: [...state.spoken, titleOf(lesson), guidanceOf(lesson)] };
}

export function leaveLesson(state: State): State {
  return { ...state, lesson: null };
}

export function titleOf({ index }: Lesson): Message {
  return (words) =>
    later(words, "lessonTitle", { number: index + 1, count: COURSE.length, name: later(words, COURSE[index].name) });
}

/** What to do now, or how it went. Until the learner has moved a card, it also says how that is done. */
export function guidanceOf(lesson: Lesson): Message {
  const { verdict, text, wantsCardMove } = lesson;
  const needsHow = wantsCardMove && movesMade(lesson).every((move) => move === DRAW);
  const keys: LaterKey[] = verdict === "open" ? [text] : [verdict === "done" ? "lessonDone" : "lessonWrong", text];
  if (needsHow) keys.push("lessonHow");
  return (words) => keys.map((key) => later(words, key)).join(" ");
}

/** Without the moves that laid the table out, which cannot be taken back. */
export function movesMade({ index, table }: Lesson): Move[] {
  return gameOf(table).play.record.moves.slice(openingOf(COURSE[index]).moves.length);
}

/** Makes the player's change on the lesson's table. Only what is said leaves it: no event, and nothing to store. */
function take(state: State, change: Change): State {
  if (state.panel) return takeInDialog(state, change);
  const before = state.lesson as Lesson;
  const changed = gate(change)(shownState(state));
  if (!changed.lesson) return backToGame(state);
  if (changed.lesson !== before) return { ...state, lesson: changed.lesson, spoken: changed.spoken };
  if (gameOf(changed).play.record.moves.length < openingOf(COURSE[before.index]).moves.length) return state;
  const lesson = judged(before.index, changed);
  const [old, guidance] = [before, lesson].map(guidanceOf);
  const news = guidance(state.words) === old(state.words) ? [] : [guidance];
  const advice = changed.question && lesson.table.line ? [adviceOf(lesson.table)] : [];
  return { ...state, lesson, spoken: [...changed.spoken, ...news, ...advice] };
}

/** A dialog is about the player's own game. The lesson waits behind it, unless that game is asked for or changed. */
function takeInDialog(state: State, change: Change): State {
  const next = gate(change)(state);
  return next.game === state.game && next.question === state.question ? next : leaveLesson(next);
}

function backToGame(state: State): State {
  const { game } = state;
  const next = leaveLesson(state);
  return game ? announce(next, (words) => words.text("started", { game: words.title(game.play) })) : next;
}

/** A hint is answered here and now, since the lesson knows its own way. */
function judged(index: number, table: State): Lesson {
  const { verdict, text, next } = judge(COURSE[index], gameOf(table).play.record);
  const isLit = next && (COURSE[index].isGuided || table.question || table.line);
  const line = isLit ? ({ kind: "hint", moves: [next], done: 0, isPlaying: false } as const) : null;
  const wantsCardMove = next !== undefined && next !== DRAW;
  const quiet = {
    lesson: null,
    beneath: undefined,
    question: null,
    panel: null,
    isEndingClosed: true,
    events: [],
    spoken: [],
  };
  return { index, verdict, text, wantsCardMove, table: { ...table, ...quiet, line }, take };
}
