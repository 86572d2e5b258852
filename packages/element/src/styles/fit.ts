import { css } from "lit";

/**
 * A table that fills its box. These rules place all but the piles, at sizes that no move changes; views/layout.ts then
 * shares what is left among the piles.
 */
export const fitStyles = css`
  :host([fit]:not([fit="false"])) { contain: size layout; height: 100%; min-height: 0; }
  :host([fit]:not([fit="false"])) .frame { position: absolute; inset: 0; container-type: size; grid-template-rows: auto minmax(0, 1fr); width: auto; min-height: 0; padding: inherit; }
  .fitted { --deck: clamp(47px, 9.5cqh, 64px); --between: 8px; min-height: 0; }
  .fitted .piles { contain: size; padding-inline: max(0px, 50% - var(--columns) * max(var(--card) * 0.65, 24px)); }
  .fitted .pile { line-height: 15px; }
  .fitted .deck { --card: clamp(44px, var(--size), var(--deck)); justify-content: center; align-items: center; gap: 8px; width: calc(var(--deck) * 2 + 12px); height: calc(var(--deck) * 1.4); margin: 0; }
  .fitted .held { --card: min(var(--size), var(--deck), 60px); height: calc(min(var(--deck), 60px) * 1.4 + 12px); }

  @container (min-width: 720px) {
    .fitted.stacked { --deck: min(10cqw, 13cqh, var(--card-width)); }
  }

  /* Upright, the stock is under the right thumb and the controls are at the bottom. */
  @container (max-width: 719px) {
    .fitted.stacked {
      --pad: 4px;
      --notch: 3px;
      grid-template:
        "title deck" auto
        "odds deck" 1fr
        "note note" var(--note, clamp(54px, 10cqh, 64px))
        "held held" auto
        "piles piles" 999fr
        "controls controls" auto / minmax(0, 1fr) auto;
      column-gap: 6px;
      padding-top: 6px;
    }
    .fitted.stacked :is(.heading, .odds) { margin-inline-start: 4px; }
    .fitted.stacked .deck { flex-direction: row-reverse; z-index: 5; }
    .fitted.stacked .note { height: auto; margin-top: 6px; }
    .fitted.stacked .controls { margin: 0; }
    .fitted.stacked .held { margin-top: 4px; }
    .fitted.stacked .piles { margin: 2px 0; }
  }

  .sideways {
    --pad: clamp(4px, min(5cqh, 3cqw) - 13px, 18px);
    --side: clamp(136px, 21cqw, 250px);
    --deck: clamp(44px, 24cqh - 28px, var(--side) / 2 - 8px);
    --notch: round(clamp(3px, 0.8cqh, 4px), 1px);
    grid-template:
      "piles held title" auto
      "piles held odds" minmax(0, 1fr)
      "piles held deck" auto
      "piles held controls" auto
      "note note controls" var(--note, clamp(48px, 13cqh, 64px)) / minmax(0, 1fr) auto calc(var(--side) + var(--pad));
    column-gap: 0;
  }
  .sideways > :is(.heading, .odds, .deck, .controls) { width: var(--side); justify-self: end; line-height: 1.15; }
  .sideways .heading { font-size: clamp(12px, 2.8cqh, 18px); }
  .sideways .odds { align-self: stretch; margin-top: 0.6cqh; overflow: clip; }
  .sideways .odds p { font-size: clamp(12px, 2.5cqh, 15px); }
  .sideways .ranks { flex-wrap: wrap; font-size: clamp(10px, 2.2cqh, 13px); }
  .sideways .ranks span { flex: 0 0 calc(100% / 7 - 1px); }
  .sideways .deck { flex-direction: row-reverse; margin-block: 4px calc(var(--pad) + 2px); }
  .sideways .controls { gap: 2px; min-height: 90px; margin: 0; }
  .sideways .controls .button { flex-basis: 30%; font-size: clamp(10px, 1.15cqw, 13px); }
  .sideways .note { height: auto; margin: 0; }
  .sideways .piles { margin: 0 0 4px; }
  .sideways .held { height: auto; width: calc(min(var(--deck), 60px) + 12px); min-height: 0; margin: 0 0 4px; margin-inline-start: 2px; }
  .sideways .held::before { inset-inline: 0; padding: 0; font-size: 11px; text-align: center; overflow-wrap: normal; }
  .sideways .waste:has(.count)::before { display: none; }
  .sideways .waste .spot { display: grid; grid-template: 100% / 100%; align-items: start; }
  .sideways .hand { width: clamp(92px, 12cqw, 132px); grid-auto-flow: column; grid-template: repeat(auto-fill, minmax(max(44px, 100% / 7 - 1px), 1fr)) / repeat(2, 1fr); grid-auto-columns: 1fr; }
  .sideways .waste .spread { grid: auto-flow var(--step) / auto; align-content: end; width: auto; max-width: none; justify-content: center; max-height: calc(round(down, 100% - var(--card) * 1.4, var(--step)) + var(--card) * 1.4); padding: 0 0 calc(var(--card) * 0.95); }
  .sideways .waste .spread:has(> :nth-child(2)) { clip-path: inset(-1px -20px -20px); }
  .sideways .note > div { padding-block: 1px; font-size: clamp(13px, 2.5cqh, 15px); }

  @container (max-width: 799px) {
    .sideways .controls .button { gap: 0; font-size: 0; }
    .sideways .controls span span { font-size: 11px; }
  }
  /* A diagram this low has no room for the stock above its piles. */
  @container (max-height: 165px) {
    .table.diagram.fitted.stacked { grid-template: "piles deck" 1fr "held held" auto / 1fr auto; }
  }
  /* Seven rows of a hand do not fit, so it takes a third column. */
  @container (max-height: 385px) {
    .sideways .hand { width: 134px; padding: 1px; grid-template-columns: repeat(3, 1fr); }
  }
`;
