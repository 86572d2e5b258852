import { css } from "lit";
import { property } from "../derived-colours.ts";

/** The felt and its layout. Every size follows from the width and the number of piles, and none from the game. */
export const tableStyles = css`
  :host {
    display: grid;
    box-sizing: border-box;
    width: 100%;
    position: relative;
    container-type: inline-size;
    contain-intrinsic-size: 320px 500px;
    color-scheme: light dark;
    writing-mode: horizontal-tb !important;
  }
  /* Not on the host, where any rule of the page would win. */
  .frame { display: grid; grid-template: auto 1fr / minmax(0, 1fr); width: 100cqw; min-height: inherit; }
  :host > * {
    --card-width: ${property("card-width")};
    --card: 60px;
    --note: initial;
    font: 14px / 1.3 ${property("font")};
    letter-spacing: normal;
    word-spacing: normal;
    word-break: normal;
    overflow-wrap: anywhere;
    white-space: normal;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    stroke: none;
    stroke-width: 1;
    print-color-adjust: exact;
  }
  :host([hidden]) { display: none !important; }
  :host([theme="light"]) { color-scheme: light; }
  :host([theme="dark"]) { color-scheme: dark; }
  * { box-sizing: border-box; }
  p { margin: 0; }
  button { all: unset; box-sizing: border-box; cursor: pointer; }
  :focus-visible { outline: 3px solid; outline-offset: 1px; }
  [data-label]::before { content: attr(data-label); }
  .spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  .table {
    --pad: 8px;
    --gap: 4px;
    --across: 6;
    /* Two rows of piles and all above them are about ten cards' widths high. */
    --widest: clamp(50px, (100svh - 232px) / 10.2, 60px);
    --rows: round(up, var(--piles) / var(--across), 1);
    --columns: round(up, var(--piles) / var(--rows), 1);
    --pitch: calc((100cqw - 2 * var(--pad) + var(--gap)) / var(--columns));
    --size: min(var(--widest), var(--card-width), var(--pitch) - var(--gap));
    --card: var(--size);
    --between: calc(min(var(--pitch), var(--card) * 1.3) - var(--card));
    --strip: 0.25;
    --notch: 4px;
    --pile: calc(24px + var(--card) * 4.4);
    grid-row: 2;
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template:
      "controls controls" auto
      "deck title" auto
      "deck odds" auto
      "note note" auto
      "held held" auto
      "piles piles" 1fr / auto minmax(0, 1fr);
    column-gap: 12px;
    padding: var(--pad);
    overflow: clip;
    border-radius: ${property("radius")};
    outline: none;
    color: var(--felt-text);
    background: var(--corner-suite-felt, radial-gradient(120% 90% at 50% 35%, #ffffff0d, #0004) var(--felt));
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }
  .heading { grid-area: title; display: flex; align-items: baseline; gap: 8px; min-height: 1.3em; font-size: 12px; }
  .controls { grid-area: controls; display: flex; flex-wrap: wrap; gap: 4px; margin-bottom: 8px; }
  .deck { grid-area: deck; display: flex; gap: calc(var(--gap) + 4px); align-self: start; }
  .odds { grid-area: odds; align-self: end; }
  .note { grid-area: note; position: relative; height: var(--note, 58px); margin-top: 8px; }
  .held { grid-area: held; --card: min(var(--size), 60px); height: calc(var(--card) * 1.4 + 14px); margin-top: 6px; }
  /* Thirteen ranks, each wide enough for a finger, take two rows on a phone. */
  .hand { min-height: 92px; margin-inline: calc(4px - var(--pad)); }
  .piles { grid-area: piles; display: flex; flex-wrap: wrap; justify-content: center; align-content: start; margin-inline: calc(var(--gap) / -2); }
  .gauge { position: absolute; width: var(--card-width); }
  .axis { position: absolute; left: 50%; top: 50%; }
  .axis.x { left: 100%; }
  .axis.y { top: 100%; }
  /* For the left hand the table is mirrored, but not what is read in it. */
  .swapped { --reading: ltr; direction: rtl; }
  .swapped:dir(rtl) { --reading: rtl; direction: ltr; }
  .swapped :is(.heading, .odds, .held, .piles, p, .button, .outlook, slot) { direction: var(--reading); }

  /* A diagram is as large as its cards. */
  .table.diagram:not(.fitted) { --pad: 8px; --gap: 4px; --widest: 60px; --pile: auto; grid-template: "deck held" "piles piles" 1fr / auto minmax(0, 1fr); padding: var(--pad); }
  .diagram:not(.fitted, :has(.held .card)) { justify-self: center; column-gap: 0; }
  .diagram { --note: 0px; }
  .diagram .heading, .diagram :is(.drawn, .held):not(:has(.card)) { display: none; }
  .table.diagram :is(.held, .deck) { margin: 0; }
  .table.diagram:not(.fitted) .piles { display: grid; grid-template-columns: repeat(var(--columns), auto); justify-content: start; column-gap: var(--gap); margin: 0; }

  @container (min-width: 366px) { .table { --across: 7; } }
  @container (min-width: 420px) { .table { --across: 8; } }
  @container (min-width: 490px) { .table { --across: 9; } }
  @container (min-width: 560px) { .table { --across: 10; } }
  @container (min-width: 590px) { .hand { min-height: 0; margin-inline: 0; } }
  @container (min-width: 720px) {
    .stacked {
      --pad: 20px;
      --gap: 1.1cqw;
      --across: 12;
      --widest: 20cqw;
      grid-template:
        "title title controls" auto
        "deck odds odds" auto
        "note note note" auto
        "held held held" auto
        "piles piles piles" 1fr / auto minmax(0, 1fr) auto;
      column-gap: 2.4cqw;
      padding-top: 14px;
    }
    .stacked .heading { align-self: center; font-size: 18px; margin-bottom: 14px; font-weight: 600; }
    .stacked .controls { justify-content: end; max-width: 72cqw; margin-bottom: 14px; }
    .stacked .odds { align-self: center; }
    .stacked .note { margin-top: 12px; }
    .stacked .held { margin-top: 10px; }
    .stacked .piles { margin-top: 8px; }
    .stacked .deck { gap: var(--between); margin-inline-start: calc((var(--between) - var(--gap)) / 2); }
  }
  @container (min-width: 900px) { .stacked { --across: 15; } }
  @container (min-width: 1000px) {
    .stacked {
      grid-template:
        "title title controls" auto
        "deck odds note" minmax(116px, auto)
        "held held held" auto
        "piles piles piles" 1fr / auto minmax(0, 1fr) minmax(48%, auto);
    }
    .stacked .deck { align-self: center; }
    .stacked .note { height: auto; margin: 0; }
  }
`;
