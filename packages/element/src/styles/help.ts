import { css } from "lit";

/** Hints on the table and in the note, the answer to a peek, and the timer. */
export const helpStyles = css`
  .card.advised, .stock.advised .card { outline: 4px solid var(--hint-ring); box-shadow: 0 0 16px 4px var(--hint-ring); }
  .pile.advised .card:last-of-type, .pile.advised .fan:not(:has(.card))::before { outline: 4px dashed var(--hint-ring); outline-offset: 0; }
  .pile.advised { background: linear-gradient(color-mix(in srgb, var(--hint-ring) 22%, #0000), #0000); }
  .note > .advice { box-shadow: 0 4px 18px #0005; }
  .timer { min-width: 5ch; margin-inline-start: auto; text-align: end; white-space: nowrap; font-variant-numeric: tabular-nums; }
  .steps { display: flex; gap: 2px; }
  .sideways .button:has(+ .steps) { max-width: 15cqw; padding-inline: 6px; }
  .outlook { max-width: 50%; padding: 6px 10px; border-radius: 16px; background: var(--well); font-weight: 600; }
  .chance { font-variant-numeric: tabular-nums; }
  .chance[aria-busy="true"] { background: none; box-shadow: inset 0 0 0 1px var(--well); }

  @container (max-width: 719px) {
    /* Two things beside the prompt would leave it no room. */
    .note > :has(.outlook + *) p { display: none; }
    .note > :has(.outlook + *) { justify-content: space-between; font-size: 12px; line-height: 1.15; }
    .note > :has(.outlook + *) > * { flex: 0 1 auto; min-width: 0; padding-inline: 8px; overflow-wrap: anywhere; }
    .note > :has(.steps) { padding-inline-start: 8px; font-size: 12px; line-height: 1.15; }
    /* Like an ending, a hint takes the room of the odds. */
    .fitted.stacked .note:has(.steps) { grid-area: 1 / 1 / 4 / 3; margin-top: -3px; }
    .fitted.stacked:has(.steps) :is(.heading, .odds) { visibility: hidden; }
    .fitted.stacked .steps { align-self: end; }
    /* The way back to the player's game stands under the advice. */
    .stacked .note > :has(.button + .steps) { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 2px 6px; }
    .stacked .note .button:has(+ .steps) { grid-area: 2 / 1; padding-inline: 4px; }
    .stacked .button + .steps { grid-area: 2 / 2; }
    .stacked:not(.fitted) .note:has(.button + .steps) { height: 96px; }
    .stacked:not(.fitted) .note:has(.button + .steps) p { grid-column: 1 / 3; }
  }
  @container (min-width: 720px) {
    .stacked .note b { display: block; }
    .steps { gap: 4px; }
    .stacked .timer { margin-inline-start: 12px; text-align: start; font-weight: 400; }
  }
`;
