import { css } from "lit";

/** The box of a won or lost game, in each of the table's layouts. */
export const endingStyles = css`
  .ending-place { grid-area: 2 / 1 / 5 / 3; position: relative; z-index: 6; }
  .ending {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: space-between;
    align-items: center;
    gap: 6px 0;
    min-height: 100%;
    padding: 8px;
    border: 1px solid #0000;
    border-radius: 12px;
    box-shadow: 0 4px 18px #0005;
    font-size: 13px;
  }
  .ending.won { box-shadow: inset 0 0 0 2px var(--accent), 0 0 0 1px var(--accent), 0 4px 18px #0005; }
  .ending > p { padding-inline-end: 34px; overflow-wrap: break-word; }
  .ending b { display: block; margin-block-end: 2px; font: 700 22px / 1.2 var(--display-font); }
  .ending .time { white-space: nowrap; }
  .ending .uncounted { display: block; font-style: italic; }
  /* For the left hand too, the box is laid out as it is read. */
  .swapped .ending { direction: var(--reading); }
  .ending .close { position: absolute; top: 0; inset-inline-end: 0; }
  .losing .card { outline: 3px solid color-mix(in srgb, var(--danger) 60%, var(--felt-text)); rotate: 4deg; }
  .emblem { --card: 46px; display: flex; padding-inline: 4px 12px; }
  .emblem:not(:has(.card)) { padding: 2px; }
  .won .emblem { padding-inline: 8px 20px; }
  .won .card:first-child { rotate: -12deg; translate: 0 4%; }
  .won .card:last-child { rotate: 12deg; translate: 0 4%; }
  .won .card + .card { margin-inline-start: calc(var(--card) * -0.5); }
  .choices { grid-column: 1 / 3; display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
  .choices .button { flex: 1; min-width: auto; max-width: 100%; padding: 0 8px; line-height: 1.1; overflow-wrap: break-word; }
  .choices ::slotted(*) { overflow-wrap: break-word; }
  .choices ::slotted(a) { color: inherit; }
  /* What the ending covers goes once the last card has been seen to arrive. */
  .ended > :is(.heading, .deck, .odds, .note) { visibility: hidden; }
  .fitted .ending { max-height: 90cqh; overflow: auto; }
  .sideways.ended > :is(.heading, .deck, .odds) { visibility: visible; }

  @container (min-width: 720px) {
    .ended > :is(.heading, .deck) { visibility: visible; }
    .stacked .ending-place { grid-area: 2 / 2 / 4 / 4; }
    .stacked .ending { align-content: center; gap: 10px 0; padding: 10px 20px; font-size: 15px; }
    .stacked .ending > * { grid-column: 2; }
    .stacked .ending .close { grid-column: auto; }
    .stacked .emblem { --card: 68px; grid-area: 1 / 1 / 3; margin-inline-end: 24px; }
    .stacked .lost .emblem { display: none; }
    .stacked .choices .button { flex: initial; padding: 0 16px; font-size: 14px; }
  }
  @container (min-width: 1000px) {
    .stacked .ending-place { grid-row: 2; }
  }

  /* Upright on a phone it takes the room of all that is above the piles. */
  @container (max-width: 719px) {
    .fitted.stacked .ending-place { grid-area: 1 / 1 / 4 / 3; display: grid; min-height: min-content; margin-top: -3px; }
    /* A long one makes the piles give way. */
    .fitted.stacked .ending { position: relative; min-height: 0; }
    .stacked .ending { gap: 4px 0; padding: 5px; font-size: 12px; }
    .stacked .ending b { margin-block: 0; font-size: 18px; }
    .stacked .ending .uncounted { display: inline; }
    .emblem:has(+ * > .uncounted) { display: none; }
    .stacked .ending > p { grid-column: 2; padding-inline-start: 2px; }
    .stacked .choices { gap: 4px; }
    .stacked .choices .button { padding: 0 4px; }
    .fitted.stacked .emblem { --card: clamp(36px, 6.5cqh, 50px); }
  }

  .sideways .ending-place { grid-area: note; }
  .sideways .ending { inset: auto 0 0; display: flex; gap: 8px; padding: 1px; padding-inline-start: 10px; font-size: clamp(12px, 2.4cqh, 15px); }
  .sideways .ending > p { flex: 1 1 34%; padding: 0; }
  .sideways .ending b { display: inline; margin-inline-end: 4px; font-size: 1.3em; }
  .sideways .ending .close { position: static; margin-inline-start: -8px; }
  .sideways .choices { flex: 1 1 auto; gap: 4px; }
  .sideways .emblem { display: none; }

  @media (prefers-reduced-motion: no-preference) {
    .ending { animation: arrive calc(0.35s * var(--pace)) calc(0.25s * var(--pace)) backwards; }
    .ended > * { transition: visibility 0s calc(0.6s * var(--pace)); }
    .losing .card { transition: rotate calc(0.3s * var(--pace)) calc(0.3s * var(--pace)); }
    .waiting { animation: arrive 0.2s 0.2s backwards; }
  }
  @keyframes arrive { from { opacity: 0; translate: 0 6px; pointer-events: none; } }
`;
