import { html, type TemplateResult } from "lit";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3",
  hint: "M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1 0 6",
  new: "M12 5v14m-7-7h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  step: "m6 6 8 6-8 6zm12 0v12",
  play: "m8 5 11 7-11 7z",
  pause: "M8 6v12m8-12v12",
  close: "m6 6 12 12m0-12L6 18",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}/></svg>`;
}
