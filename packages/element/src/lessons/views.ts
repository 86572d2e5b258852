import { html, type TemplateResult } from "lit";
import { type IconName, icon } from "../art/icons.ts";
import { press } from "../state/controls.ts";
import type { Change, Lesson } from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { LaterKey } from "../texts/later-texts.ts";
import { textButton } from "../views/buttons.ts";
import { classes } from "../views/card.ts";
import type { LessonParts, Scene } from "../views/scene.ts";
import { COURSE } from "./course.ts";
import { guidanceOf, leaveLesson, movesMade, startLesson, titleOf } from "./lesson.ts";

/** The dialog that lists the lessons. */
export function lessonsView({ words, act }: Scene): TemplateResult {
  const items = COURSE.map(({ name }, index) => {
    const button = textButton(later(words, name), () => act((now) => startLesson(now, index)), index === 0);
    return html`<li>${button}</li>`;
  });
  return html`<small>${later(words, "lessonsAbout")}</small><ol class="lessons">${items}</ol>`;
}

export function lessonParts(scene: Scene, lesson: Lesson): LessonParts {
  const { state, words } = scene;
  const note = lesson.verdict === "open" ? state.note : null;
  const tone = note?.isRefusal || lesson.verdict === "wrong" ? "refusal" : `advice ${lesson.verdict}`;
  const text = (note?.text ?? guidanceOf(lesson))(words);
  return {
    title: titleOf(lesson)(words),
    controls: html`<div class="controls" part="controls">${buttonsOf(scene, lesson)}</div>`,
    note: html`<div class="note guidance"><div part="note" class=${tone}><p>${text}</p></div></div>`,
  };
}

/** They keep their places whatever the verdict, and so does the focus. */
function buttonsOf({ words, act }: Scene, lesson: Lesson): TemplateResult[] {
  const { index, verdict } = lesson;
  const control = (name: "undo" | "hint", isOn: boolean): TemplateResult =>
    html`<button part="button ${name}" class="button" aria-disabled=${!isOn}
      @click=${() => isOn && act((now) => press(now, name))}>${icon(name)}${words.text(name)}</button>`;
  // The second click of two would skip a lesson, or press what the game has in this place.
  const way = (name: IconName, label: LaterKey, change: Change, main = false): TemplateResult =>
    html`<button part="button" class="button ${classes({ main })}"
      @click=${({ detail }: MouseEvent) => detail < 2 && act(change)}>${icon(name)}${later(words, label)}</button>`;
  const isDone = verdict === "done";
  return [
    control("undo", movesMade(lesson).length > 0),
    control("hint", verdict === "open"),
    way("restart", "lessonAgain", (now) => startLesson(now, index), verdict === "wrong"),
    index === COURSE.length - 1
      ? way("play", "lessonFinish", leaveLesson, isDone)
      : way("step", isDone ? "lessonNext" : "lessonSkip", (now) => startLesson(now, index + 1), isDone),
    way("close", "lessonLeave", leaveLesson),
  ];
}
