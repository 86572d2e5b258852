import { css } from "lit";

/** Cards, the places where they lie, and the marks on them. */
export const cardStyles = css`
  .card {
    display: block;
    position: relative;
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.08);
    background: var(--corner-suite-card-face, light-dark(#fffefb, #ebe7dc));
    color: var(--corner-suite-black, #1f2637);
    box-shadow: 0 0 0 1px #0003, 0 -1px 3px #0002, 0 2px 4px #0003;
    forced-color-adjust: none;
    direction: ltr;
  }
  .card > svg { position: absolute; inset: 0; width: 100%; height: 100%; fill: currentColor; stroke-linecap: round; stroke-linejoin: round; }
  .D, .H { color: var(--corner-suite-red, #c5202f); }
  .four-colour .D { color: var(--corner-suite-blue, #1558c0); }
  .four-colour .C { color: var(--corner-suite-green, #14753a); }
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
  .card > .back {
    --back: var(--corner-suite-card-back, light-dark(#8f1f31, #7a2233));
    color: #f0cd7a;
    border-radius: inherit;
    background: var(--back);
  }
  .plate { fill: var(--back); }

  .spot { position: relative; border-radius: 8px; }
  .deck .spot, .fan::before {
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.08);
    background: #0002;
    box-shadow: inset 0 0 0 1.5px #ffffff3d;
  }
  .deck .spot { outline-offset: 4px; }
  .fan::before { content: ""; position: absolute; box-sizing: border-box; }
  .stock.deep .card { box-shadow: 1px 1px #e9e2d0, 2px 2px #0008, 3px 3px #e9e2d0, 3px 5px 8px #0007; }
  .stock.empty > * { visibility: hidden; }
  .count { position: absolute; bottom: 3px; left: 3px; padding: 0 5px; border-radius: 9px; background: #16241fe6; color: #fff; font-size: 12px; line-height: 17px; font-weight: 600; white-space: nowrap; pointer-events: none; }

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
  .fan .count { bottom: 2px; left: 2px; padding: 0 3px; background: #59635f; font-size: 10px; line-height: 13px; }

  .held { position: relative; display: grid; padding: 6px; border-radius: 12px; background: #0002; font-size: 12px; }
  .held::before { position: absolute; bottom: 4px; inset-inline-end: 0; padding-inline: 6px; }
  .held .spot { min-width: 0; min-height: 0; }
  .spread { display: grid; direction: ltr; }
  .waste { grid-template: 100% / 100%; }
  .waste:has(:nth-child(8))::before { display: none; }
  /* Where room is short the older cards close up, and the newest stay readable. */
  .waste .spread { --step: calc(var(--card) * 0.45); --older: repeat(var(--count), minmax(0, var(--step))); grid: auto / var(--older); grid-auto-flow: column; grid-auto-columns: var(--step); padding-right: calc(var(--card) * 0.55); }
  .hand { grid-template-columns: repeat(auto-fill, minmax(clamp(44px, 100% / 13 - 1px, 66px), 1fr)); grid-auto-rows: minmax(0, 1fr); align-items: center; padding: 2px; }
  .hand .spot { width: 100%; max-height: 100%; aspect-ratio: 5 / 7; }
  .hand .card { position: absolute; inset: 1px; width: auto; height: auto; }
  .hand .card:nth-last-child(n + 2) { box-shadow: none; }

  .movable { cursor: grab; touch-action: none; }
  .dragging, .dragging * { cursor: grabbing; }
  .picked, .target .card:last-of-type, .target .fan:not(:has(.card))::before { outline: 3px solid var(--accent); }
  .picked { box-shadow: 0 0 14px 4px color-mix(in srgb, var(--accent) 60%, #0000); }
  .target .fan:not(:has(.card))::before { outline: 2px dashed var(--accent); outline-offset: -2px; }
  .target .card:last-of-type { outline-offset: 2px; background-image: linear-gradient(color-mix(in srgb, var(--accent) 30%, #0000) 0 0); }
  .target::before { color: var(--accent); font-weight: 700; }
  .hovered { background: linear-gradient(#ffffff2b, #fff0); }
  .losing .card { outline: 3px solid #ff8a80; rotate: 4deg; }
  .dragged { opacity: 0.25; }
  .lifted, .effects { position: absolute; top: 0; left: 0; z-index: 5; pointer-events: none; }
  .lifted { display: grid; grid-auto-rows: calc(var(--card) * (var(--strip) + 0.05)); }
  .lifted .card { box-shadow: 0 0 0 1px #0003, 0 10px 22px #0007; }
  .effects { inset: 0; }
  .effects > * { position: absolute; top: 0; left: 0; }

  @media (forced-colors: active) {
    .table, .deck .spot, .fan::before, .held { border: 1px solid CanvasText; }
    .card { --accent: Highlight; --advice: LinkText; box-shadow: 0 0 0 1px #000; }
  }
`;
