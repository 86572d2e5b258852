import { css } from "lit";

export const replayStyles = css`
  .table .controls.replay { align-items: center; align-content: center; }
  .table .replay .button { flex: none; min-width: 44px; }
  .replay input { flex: 1 1 120px; min-width: 0; height: 44px; margin: 0 6px; accent-color: var(--ring); cursor: pointer; }
  .replay .replayBack .icon, .replay:dir(rtl) :is(.step, .play) .icon { scale: -1 1; }
  .replay:dir(rtl) .replayBack .icon { scale: none; }
  .replay ~ .note b { display: block; }

  @container (min-width: 720px) {
    .stacked .replay input { width: 24cqw; }
  }
`;
