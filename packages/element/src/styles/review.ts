import { css } from "lit";

/** The review: its chart, and the table at the chosen draw. */
export const reviewStyles = css`
  dialog:has(.analysis) { --wrong: light-dark(#b3261e, #ff9d92); width: min(720px, 100vw - 16px); }
  .analysis { display: grid; gap: 4px 20px; grid-template-columns: minmax(0, 1fr); }
  .analysis > div { position: relative; container-type: inline-size; }
  .analysis p, .story { margin: 0; font-size: 14px; }
  .analysis small { font-size: 12px; }
  .story { margin-bottom: 8px; }
  .mistaken { color: var(--wrong); }

  .plot { position: relative; height: clamp(64px, 100dvh - 410px, 180px); margin: 12px 8px 22px 32px; direction: ltr; cursor: pointer; touch-action: pan-y; user-select: none; -webkit-user-select: none; }
  .plot > * { pointer-events: none; }
  .plot svg, .plot input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; overflow: visible; }
  .plot input { opacity: 0; }
  .plot:has(:focus-visible) { outline: 2px solid; outline-offset: 3px; border-radius: 2px; }
  .plot path { fill: none; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
  .plot .grid { stroke: var(--line); }
  .plot .area, .plot .band { fill: var(--mark); opacity: 0.16; }
  .plot .curve { stroke: var(--mark); stroke-width: 2; }
  .plot .given { stroke: var(--wrong); stroke-width: 3; }
  .plot i, .plot span { position: absolute; left: var(--x); bottom: var(--y); translate: -50% 50%; font-size: 11px; line-height: 1; white-space: nowrap; }
  .plot .level { translate: calc(-100% - 4px) 50%; }
  .plot .tick { translate: -50% 16px; }
  .plot .cursor { bottom: 0; height: 100%; border-left: 1px solid; translate: -50% 0; opacity: 0.6; }
  .plot .chosen { width: 16px; height: 16px; box-sizing: border-box; border: 2px solid; border-radius: 50%; background: var(--panel); }
  /* A mistake differs in shape, and not only in colour. */
  .plot .mistake { width: 8px; height: 8px; rotate: 45deg; background: var(--wrong); box-shadow: 0 0 0 1px var(--panel); forced-color-adjust: none; }
  .plot .refining { position: absolute; top: 4px; left: 6px; font-size: 12px; }

  .stepper { display: flex; align-items: center; gap: 6px; margin: 4px 0 6px; direction: ltr; text-align: center; }
  .stepper p { flex: 1; min-width: 0; }
  .analysis p:dir(rtl) { direction: rtl; }
  .earlierDraw .icon { scale: -1 1; }
  .plan { display: flex; align-items: start; gap: 10px; min-height: 54px; margin-top: 8px; }
  .plan p { flex: 1; min-width: 0; font-size: 13px; }
  .plan b { display: block; }
  .plan .button { max-width: 38%; line-height: 1.1; }

  .picture { --gap: clamp(2px, 1cqw, 8px); --card: min(58px, (100cqw - 14px) / var(--columns) - var(--gap)); padding: 8px 6px; border-radius: 10px; background: var(--felt); color: var(--felt-text); }
  .picture-piles { display: grid; grid-template-columns: repeat(var(--columns), var(--card)); grid-auto-rows: calc(var(--card) * 2.5); gap: var(--gap); justify-content: space-between; }
  .picture-piles > div { border-radius: 4px; background: linear-gradient(#0003 0 0) 0 0 / 100% calc(var(--card) * 1.4) no-repeat; }
  .picture-piles .card + .card { margin-top: calc(var(--card) * -0.85); }
  .picture .just-drawn { margin-top: calc(var(--card) * 0.55); }
  .just-drawn .card { outline: 2px solid var(--accent); }
  .picture .between { font-size: max(9px, var(--card) * 0.3); line-height: calc(var(--card) * 0.55); font-weight: 700; text-align: center; }
  .picture-held { display: flex; flex-wrap: wrap; align-items: center; gap: 2px; margin-top: 6px; font-size: 12px; }
  .picture-held b { margin-inline-end: 4px; }
  .picture-held .card { height: calc(var(--card) * 0.6); }

  .mistakes { display: flex; flex-wrap: wrap; gap: 6px; }
  .mistakes .button[title] { padding: 0 12px; }
  tbody th:has(.button) { padding: 1px 0; }
  td small { font-size: 11px; }

  @media (max-height: 420px) and (min-width: 540px) {
    dialog:has(.analysis) { width: min(900px, 100vw - 16px); }
    .analysis { grid-template-columns: minmax(0, 5fr) minmax(0, 6fr); }
    .plot { height: clamp(64px, 100dvh - 220px, 180px); }
  }
`;
