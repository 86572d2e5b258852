import { gate } from "../state/actions.ts";
import { shownState } from "../state/input.ts";
import { adviceOf } from "../state/line.ts";
import { announce } from "../state/notices.ts";
import { importedPlay, savedGame } from "../state/play.ts";
import { currentOf } from "../state/session.ts";
import {
  type Change,
  FIRST_STATE,
  gameOf,
  type Lesson,
  type State,
  setting,
  speedOf,
  tableOf,
} from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { Message } from "../texts/words.ts";
import { COURSE } from "./course.ts";
import { drawsMade, judge, openingOf } from "./judge.ts";

/** Sets a table of its own over the player's game. Of the player's settings, it takes only those of the look. */
export function startLesson(state: State, index: number): State {
  const exercise = COURSE[index];
  const attributes = {
    controls: "undo redo hint",
    hideOdds: !exercise.isAboutOdds,
    fourColour: setting(state, "fourColour"),
    leftHanded: setting(state, "leftHanded"),
    speed: speedOf(state),
  };
  const game = currentOf(importedPlay(savedGame(openingOf(exercise), {}), "easy"));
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

/** What to do now, or how it went. */
export function guidanceOf({ index, table, verdict }: Lesson): Message {
  const exercise = COURSE[index];
  if (verdict !== "open") {
    const ending = verdict === "done" ? "Done" : "Wrong";
    return (words) => `${later(words, `lesson${ending}`)} ${later(words, `${exercise.name}${ending}`)}`;
  }
  const step = 2 * drawsMade(exercise, tableOf(table)) - (tableOf(table).drawn ? 1 : 0);
  const due = Object.entries(exercise.tasks).filter(([from]) => Number(from) <= step);
  return (words) => later(words, due[due.length - 1][1]);
}

/** The moves that laid the table out cannot be taken back. */
export function movesMade({ index, table }: Lesson): number {
  return gameOf(table).play.record.moves.length - openingOf(COURSE[index]).moves.length;
}

/** Makes the player's change on the lesson's table. Only what is said leaves it: no event, and nothing to store. */
function take(state: State, change: Change): State {
  const before = state.lesson as Lesson;
  const changed = gate(change)(shownState(state));
  if (!changed.lesson) return backToGame(state);
  if (changed.lesson !== before) return { ...state, lesson: changed.lesson, spoken: changed.spoken };
  const lesson = judged(before.index, changed);
  if (movesMade(lesson) < 0) return state;
  const [old, guidance] = [before, lesson].map(guidanceOf);
  const news = guidance(state.words) === old(state.words) ? [] : [guidance];
  const advice = changed.question && lesson.table.line ? [adviceOf(lesson.table)] : [];
  return { ...state, lesson, spoken: [...changed.spoken, ...news, ...advice] };
}

function backToGame(state: State): State {
  const { game } = state;
  const next = leaveLesson(state);
  return game ? announce(next, (words) => words.text("started", { game: words.title(game.play) })) : next;
}

/** A hint is answered here and now, since the lesson knows its own way. */
function judged(index: number, table: State): Lesson {
  const judgement = judge(COURSE[index], gameOf(table).play.record);
  const isLit = judgement.verdict === "open" && (COURSE[index].isGuided || table.question || table.line);
  const line = isLit ? ({ kind: "hint", moves: [judgement.next], done: 0, isPlaying: false } as const) : null;
  const quiet = { lesson: null, question: null, panel: null, isEndingClosed: true, events: [], spoken: [] };
  return { index, verdict: judgement.verdict, table: { ...table, ...quiet, line }, take };
}
