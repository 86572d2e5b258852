import { css } from "lit";
import { property } from "../derived-colours.ts";

/** Cards, the places where they lie, and the marks on them. */
export const cardStyles = css`
  .card {
    display: block;
    position: relative;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.08);
    background: var(--card-face);
    color: var(--black);
    box-shadow: 0 0 0 1px #0003, 0 -1px 3px #0002, 0 2px 4px #0003;
    forced-color-adjust: none;
    direction: ltr;
  }
  .card > svg { position: absolute; inset: 0; width: 100%; height: 100%; border-radius: inherit; fill: currentColor; stroke-linecap: round; stroke-linejoin: round; }
  .D, .H { color: var(--red); }
  .four-colour .D { color: ${property("blue")}; }
  .four-colour .C { color: ${property("green")}; }
  .C { --hair: #9a5b2e; --skin: #f3cfa9; }
  .D { --hair: #4a3630; --skin: #c98f62; }
  .H { --hair: #d98a3d; --skin: #fadcc0; }
  .S { --hair: #b9bec9; --skin: #e3b088; }
  text { font-size: 24px; font-weight: 700; }
  .index { fill: none; stroke: currentColor; stroke-width: 3.7; }
  .ring { fill: none; stroke: #d9ab4a; stroke-width: 1.2; }
  .skin, .hair, .gold, .white, .line, .eyes { stroke: #33262b; }
  .skin { fill: var(--skin); }
  .hair { fill: var(--hair); }
  .gold { fill: #f2c14e; }
  .white { fill: #fff; }
  .line { fill: none; }
  .eyes { stroke-width: 2.8; }
  .jewels { stroke: currentColor; stroke-width: 4.6; }
  /* Over an image the ornament's colour is invalid, so it inherits none and the image shows whole. */
  .back { color: #0000; }
  .card:has(> .back) { background: var(--card-back); }
  /* Only an image that comes with no size or place is valid here, and it is fitted to the card. */
  .back { background-image: var(--card-back); background-size: 100% 100%; }
  .back > * { color: var(--ornament, #f0cd7a); }
  .back .ring { stroke: currentColor; }
  .plate { fill: var(--card-back); }

  .spot { position: relative; border-radius: 8px; }
  .deck .spot, .fan::before {
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.08);
    background: var(--well);
    box-shadow: inset 0 0 0 1.5px color-mix(in srgb, currentColor 24%, #0000);
  }
  .deck .spot { outline-offset: 4px; }
  .fan::before { content: ""; position: absolute; box-sizing: border-box; }
  .stock.deep .card { box-shadow: 1px 1px var(--card-face), 2px 2px #0008, 3px 3px var(--card-face), 3px 5px 8px #0007; }
  .stock.empty > * { visibility: hidden; }
  .count { position: absolute; bottom: 3px; left: 3px; padding: 0 5px; border-radius: 9px; background: var(--black); color: var(--card-face); font-size: 12px; line-height: 17px; font-weight: 600; white-space: nowrap; pointer-events: none; }

  .pile {
    display: flex;
    flex-direction: column;
    flex: 0 0 calc(99.9% / var(--columns));
    max-width: max(var(--card) * 1.3, 48px);
    height: var(--pile);
    font-size: 11px;
    line-height: 20px;
    text-align: center;
    outline-offset: -2px;
  }
  .fan { flex: none; position: relative; display: grid; width: var(--card); min-height: calc(var(--card) * 1.4); margin: 0 auto; }
  .folded { box-shadow: 0 -1px #0005; }
  .folded:not(:has(+ .dragged)) > svg { opacity: 0; }
  .fan .count { bottom: 2px; left: 2px; padding: 0 3px; font-size: 10px; line-height: 13px; }

  .held { position: relative; display: grid; padding: 6px; border-radius: 12px; background: var(--well); font-size: 12px; }
  .held::before { position: absolute; bottom: 4px; inset-inline-end: 0; padding-inline: 6px; }
  .held .spot { min-width: 0; min-height: 0; }
  .spread { display: grid; direction: ltr; }
  .waste { grid-template: 100% / 100%; }
  .waste:has(:nth-child(8))::before { display: none; }
  /* Where room is short the oldest cards are cut off, between one and the next. */
  .waste .spread { --step: calc(var(--card) * 0.45); grid: auto / auto-flow var(--step); justify-content: end; width: max-content; max-width: calc(round(down, 100% - var(--card), var(--step)) + var(--card)); padding-right: calc(var(--card) * 0.55); }
  .waste .spread:has(> :nth-child(2)) { clip-path: inset(-20px -20px -20px -1px); }
  .hand { grid-template-columns: repeat(auto-fill, minmax(clamp(44px, 100% / 13 - 1px, 66px), 1fr)); grid-auto-rows: minmax(0, 1fr); align-items: center; padding: 2px; }
  .hand .spot { width: 100%; max-height: 100%; aspect-ratio: 5 / 7; }
  .hand .card { position: absolute; inset: 1px; width: auto; height: auto; }
  .hand .card:nth-last-child(n + 2) { box-shadow: none; }

  .movable { cursor: grab; touch-action: none; }
  .dragging, .dragging * { cursor: grabbing; }
  .picked, .target .card:last-of-type, .target .fan:not(:has(.card))::before { outline: 3px solid var(--ring); }
  .picked { box-shadow: 0 0 14px 4px color-mix(in srgb, var(--ring) 60%, #0000); }
  .target .fan:not(:has(.card))::before { outline: 2px dashed var(--ring); outline-offset: -2px; box-shadow: inset 0 0 0 2px color-mix(in srgb, currentColor 40%, #0000); }
  .target .card:last-of-type { outline-offset: 2px; background-image: linear-gradient(color-mix(in srgb, var(--ring) 30%, #0000) 0 0); }
  .target::before { font-weight: 700; text-decoration: underline; }
  .hovered { background: linear-gradient(color-mix(in srgb, currentColor 17%, #0000), #0000); }
  .dragged { opacity: 0.25; }
  .lifted, .effects { position: absolute; top: 0; left: 0; z-index: 5; pointer-events: none; }
  .lifted { display: grid; grid-auto-rows: calc(var(--card) * (var(--strip) + 0.05)); }
  .lifted .card { box-shadow: 0 0 0 1px #0003, 0 10px 22px #0007; }
  .effects { inset: 0; }
  .effects > * { position: absolute; top: 0; left: 0; }

  @media (forced-colors: active) {
    .table, .deck .spot, .fan::before, .held { border: 1px solid CanvasText; }
    .card { --ring: Highlight; --hint-ring: LinkText; box-shadow: 0 0 0 1px #000; }
  }
`;
