import { css } from "lit";

/** The list of lessons, and the table while one is on it. */
export const lessonStyles = css`
  .lessons { display: grid; gap: 6px; margin: 12px 0 0; padding-inline-start: 20px; font-weight: 600; }
  .lessons .button { width: 100%; justify-content: start; text-align: start; }

  /* A lesson says more than a game does, and has fewer piles. */
  .table:has(.guidance) { --note: 96px; }
  .sideways:has(.guidance) { --note: 72px; }
  .stacked:has(.guidance) .heading { font-size: clamp(14px, 2cqw, 18px); font-weight: 700; }
  .table:has(.guidance) .controls .main { outline-color: var(--felt-text); }
  .table:has(.guidance) .controls .button { min-height: 54px; }
  .sideways:has(.guidance) .controls .button { gap: 0; padding: 0; min-height: 46px; font-size: clamp(10px, 1.15cqw, 13px); }
  .table .note.guidance > div { padding-inline: 12px; font-size: clamp(14px, 1.5cqw, 17px); line-height: 1.25; }
`;
