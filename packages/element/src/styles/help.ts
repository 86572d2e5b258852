import { css } from "lit";

/** Hints on the table and in the note, and the answer to a peek. */
export const helpStyles = css`
  .card.advised, .stock.advised .card { outline: 4px solid var(--advice); box-shadow: 0 0 16px 4px var(--advice); }
  .pile.advised .card:last-of-type, .pile.advised .fan:not(:has(.card))::before { outline: 4px dashed var(--advice); outline-offset: 0; }
  .pile.advised { background: linear-gradient(#8ed6ff38, #0000); }
  .steps { display: flex; gap: 2px; }
  /* A long review pushes the piles down, since it talks about them. */
  .table:not(.fitted) .reviewed { position: relative; }
  .sideways .ending.reviewed { flex-wrap: wrap; gap: 4px 8px; padding-block: 6px; }
  .sideways .reviewed p { flex-basis: 100%; }
  .outlook { max-width: 50%; padding: 6px 10px; border-radius: 16px; background: #0005; font-weight: 600; }
  .outlook.winnable { background: #c5f2d0; color: #0b3d1e; }
  .outlook.unwinnable { background: var(--danger); color: #fff; }

  @container (max-width: 719px) {
    .note > :has(.steps) { padding-inline-start: 8px; font-size: 12px; line-height: 1.15; }
  }
  @container (min-width: 720px) {
    .stacked .note b { display: block; }
    .steps { gap: 4px; }
  }
`;
