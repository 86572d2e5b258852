import { css } from "lit";

/** The review: its chart, and the table at the chosen draw. */
export const reviewStyles = css`
  dialog:has(.analysis) { --wrong: color-mix(in srgb, var(--danger) 45%, var(--own-panel-text, light-dark(var(--danger), #fff))); width: min(720px, 100vw - 16px); }
  .analysis { display: grid; gap: 4px 20px; grid-template-columns: minmax(0, 1fr); }
  .analysis > div { position: relative; container-type: inline-size; }
  .analysis p { margin: 0; font-size: 14px; }
  .story b { display: block; font-size: 17px; line-height: 1.25; }
  .analysis small, .about { font-size: 12px; }
  .about { margin-top: 10px; }
  .mistaken { font-weight: 700; text-decoration: underline 2px var(--wrong); }

  figure { margin: 10px 0 0; font-size: 12px; }
  .plot { position: relative; height: clamp(56px, 100dvh - 600px, 170px); margin: 10px 8px 34px 48px; direction: ltr; cursor: pointer; touch-action: pan-y; user-select: none; -webkit-user-select: none; }
  .plot > * { pointer-events: none; }
  .plot svg, .plot input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; overflow: visible; }
  .plot input { opacity: 0; }
  .plot:has(:focus-visible) { outline: 2px solid; outline-offset: 3px; border-radius: 2px; }
  .plot path { fill: none; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
  .plot .grid { stroke: var(--line); }
  .plot .area { fill: var(--mark); opacity: 0.16; }
  .plot .curve { stroke: var(--mark); stroke-width: 2; }
  .plot .given { stroke: var(--wrong); stroke-width: 3; }
  .plot i, .plot span { position: absolute; left: var(--x); bottom: var(--y); translate: -50% 50%; font: inherit; font-size: 11px; line-height: 1; white-space: nowrap; }
  .plot .level { translate: calc(-100% - 5px) 50%; }
  .plot .tick { translate: -50% 16px; }
  .plot .up { left: -44px; bottom: 50%; rotate: -90deg; }
  .plot .along { left: 50%; bottom: -24px; }
  .plot .cursor { height: 100%; border-left: 1px solid; translate: -50% 0; }
  .plot .no-win { right: 0; height: 100%; translate: none; }
  /* The marks differ in shape, and not only in colour. */
  figure i { box-sizing: border-box; forced-color-adjust: none; }
  i.mistake { width: 8px; height: 8px; rotate: 45deg; background: var(--wrong); }
  i.last-chance { width: 18px; height: 18px; border: 2px solid; border-radius: 50%; }
  i.no-win { background: repeating-linear-gradient(135deg, var(--line) 0 1.5px, #0000 0 5px); }
  .key, .key li { display: flex; flex-wrap: wrap; align-items: center; gap: 0 12px; margin: 0; padding: 0; }
  .key li { gap: 5px; }
  .key .curve { width: 14px; height: 2px; background: var(--mark); }
  .key .last-chance, .key .no-win { width: 14px; height: 14px; }

  .stepper { display: flex; align-items: center; gap: 6px; margin: 6px 0; direction: ltr; text-align: center; }
  .stepper p { flex: 1; min-width: 0; }
  .analysis p:dir(rtl) { direction: rtl; }
  .earlierDraw .icon, .earlierMove .icon { scale: -1 1; }
  .verdict b { margin-inline-end: 4px; }
  .plan { border-radius: 10px; background: color-mix(in srgb, var(--mark) 12%, #0000); }

  .picture { --gap: clamp(2px, 1cqw, 8px); --card: min(58px, (100cqw - 14px) / var(--columns) - var(--gap)); padding: 8px 6px; border-radius: 10px; background: var(--felt); color: var(--felt-text); }
  .picture-piles { display: grid; grid-template-columns: repeat(var(--columns), var(--card)); grid-auto-rows: minmax(calc(var(--card) * 2.5), auto); gap: var(--gap); justify-content: space-between; }
  .picture-piles > div { border-radius: 4px; background: linear-gradient(var(--well) 0 0) 0 0 / 100% calc(var(--card) * 1.4) no-repeat; }
  .picture-piles .card + .card { margin-top: calc(var(--card) * -0.85); }
  .picture .just-drawn { margin-top: calc(var(--card) * 0.55); }
  .picture .marked { outline: 3px solid var(--ring); outline-offset: -1px; }
  .picture .goal { align-self: start; min-height: calc(var(--card) * 1.4); outline: 2px dashed var(--ring); }
  .picture .between { font-size: max(9px, var(--card) * 0.3); line-height: calc(var(--card) * 0.55); font-weight: 700; text-align: center; }
  .picture-held { display: flex; flex-wrap: wrap; align-items: center; gap: 2px; margin-top: 6px; font-size: 12px; }
  .picture-held b { margin-inline-end: 4px; }
  .picture-held .card { height: calc(var(--card) * 0.6); }

  .mistakes { display: flex; flex-wrap: wrap; gap: 6px; }
  .mistakes .button[title] { padding: 0 12px; }
  tbody th:has(.button) { padding: 1px 0; }

  @media (max-height: 420px) and (min-width: 540px) {
    dialog:has(.analysis) { width: min(900px, 100vw - 16px); }
    .analysis { grid-template-columns: minmax(0, 5fr) minmax(0, 6fr); }
    .plot { height: clamp(56px, 100dvh - 290px, 170px); }
  }
`;
