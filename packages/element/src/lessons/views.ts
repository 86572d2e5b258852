import { html, type TemplateResult } from "lit";
import { type IconName, icon } from "../art/icons.ts";
import { press } from "../state/controls.ts";
import type { Change, Lesson } from "../state/state.ts";
import { later } from "../texts/later.ts";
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
  const refusal = lesson.verdict === "open" ? state.note : null;
  const tone = refusal?.isRefusal || lesson.verdict === "wrong" ? "refusal" : `advice ${lesson.verdict}`;
  const text = (refusal?.text ?? guidanceOf(lesson))(words);
  return {
    title: titleOf(lesson)(words),
    controls: html`<div class="controls" part="controls">${buttonsOf(scene, lesson)}</div>`,
    note: html`<div class="note guidance"><div part="note" class=${tone}><p>${text}</p></div></div>`,
  };
}

/** They keep their places whatever the verdict, and so does the focus. */
function buttonsOf({ words, act }: Scene, lesson: Lesson): TemplateResult[] {
  const { index, verdict } = lesson;
  const button = (name: IconName, label: string, change: Change, main = false, isOn = true): TemplateResult =>
    html`<button part="button" class="button ${classes({ main })}" aria-disabled=${!isOn} @click=${() => isOn && act(change)}>${icon(name)}${label}</button>`;
  const isLast = index === COURSE.length - 1;
  const onward = isLast ? "lessonFinish" : verdict === "done" ? "lessonNext" : "lessonSkip";
  return [
    button("undo", words.text("undo"), (now) => press(now, "undo"), false, movesMade(lesson) > 0),
    button("hint", words.text("hint"), (now) => press(now, "hint"), false, verdict === "open"),
    button("restart", later(words, "lessonAgain"), (now) => startLesson(now, index), verdict === "wrong"),
    button(
      "step",
      later(words, onward),
      isLast ? leaveLesson : (now) => startLesson(now, index + 1),
      verdict === "done",
    ),
    button("close", later(words, "lessonLeave"), leaveLesson),
  ];
}
