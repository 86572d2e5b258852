import { css } from "lit";

/** Buttons, the odds, and the boxes in which the element talks. */
export const chromeStyles = css`
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid #0000;
    border-radius: 10px;
    background: var(--tint);
    font-weight: 600;
    text-align: center;
    cursor: pointer;
  }
  .button[title] { padding: 0; }
  .button.close { background: none; outline-offset: -4px; }
  .button[aria-disabled="true"] { opacity: 0.45; cursor: default; }
  .icon { flex: none; width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
  .controls .icon { margin-inline: 11px; }
  /* A label breaks between words, and then the row does. */
  .controls .button { flex: 1; min-width: auto; max-width: 100%; overflow-wrap: break-word; flex-direction: column; gap: 2px; padding: 3px 0; font-size: 11px; line-height: 1.1; }

  .odds p { display: grid; align-items: end; margin-bottom: 3px; font-weight: 600; font-size: 13px; font-variant-numeric: tabular-nums; }
  .odds p > * { grid-area: 1 / 1; }
  .odds i { visibility: hidden; font: inherit; }
  .ranks { display: flex; gap: 1px; max-width: 320px; font-size: 10px; font-weight: 600; text-align: center; letter-spacing: -0.06em; white-space: nowrap; }
  .ranks span { flex: 1; min-width: 0; padding: 2px 0 3px; border-radius: 4px; background: var(--well); }
  /* A notch for each card of the rank that is still to come. */
  .ranks span::after {
    content: "";
    display: block;
    height: calc(4 * var(--notch));
    margin: 1px 25% 0;
    background: repeating-linear-gradient(#0000 0 calc(var(--notch) - 2px), currentColor 0 var(--notch)) bottom / 100% calc(var(--left) * var(--notch)) no-repeat;
    opacity: 0.75;
    forced-color-adjust: none;
  }
  .ranks .gone { opacity: 0.35; }
  .ranks .loses { box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 65%, #0000); forced-color-adjust: none; }

  .note > div, .problem { display: flex; align-items: center; gap: 6px; padding: 4px 6px 4px 12px; border: 1px solid #0000; border-radius: 12px; }
  /* A long note grows upwards, and leaves the piles clear. */
  .note > div { position: absolute; inset: auto 0 0; min-height: 100%; z-index: 4; background: var(--well); font-size: 13px; }
  .note p, .problem p, .waiting { flex: 1; min-width: 0; }
  .problem { margin-bottom: 8px; }

  @container (max-width: 719px) {
    .note > :has(.button) { padding-block: 1px; font-size: 12px; line-height: 1.2; }
    .stacked .controls .new { flex: 1.3; }
    .stacked .controls .restart:has(~ .menu) { display: none; }
  }
  @container (min-width: 720px) {
    .stacked .odds p { font-size: 15px; }
    .stacked .ranks { gap: 2px; margin-top: 8px; font-size: 12px; }
    .stacked .note > div { inset: 50% 0 auto; translate: 0 -50%; min-height: 58px; padding-inline-start: 18px; font-size: 15px; }
    .stacked .controls .button { min-width: 60px; flex: none; padding-inline: 6px; }
  }
  @media (hover: hover) {
    .button:not(.main, [aria-disabled="true"]):hover { background: linear-gradient(var(--tint) 0 0) var(--tint); }
  }
`;
