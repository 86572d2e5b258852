import { css } from "lit";

export const panelStyles = css`
  dialog {
    --line: color-mix(in srgb, var(--panel-text) 16%, #0000);
    --mark: var(--own-panel-text, light-dark(#17694e, #7fd6b3));
    --soft: var(--own-panel-text, color-mix(in srgb, var(--panel-text) 78%, var(--panel)));
    width: min(480px, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 16px - 2 * max(env(safe-area-inset-top), env(safe-area-inset-bottom)));
    /* What is scrolled into view has to clear what stays at the top and the bottom. */
    scroll-padding-block: 52px 80px;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 18px;
    box-shadow: 0 24px 70px #0007;
    scrollbar-color: var(--soft) #0000;
    overscroll-behavior: contain;
  }
  dialog::backdrop { background: #000a; }
  .sheet { padding: 10px 20px 20px; }
  .sheet-top { position: sticky; top: 0; z-index: 1; display: flex; align-items: center; justify-content: space-between; margin: 0 -20px 4px; padding-inline: 20px 10px; background: var(--panel); }
  .sheet-bottom { position: sticky; bottom: 0; display: grid; margin: 0 -20px -20px; padding: 12px 20px 16px; background: var(--panel); }
  .sheet .problem { margin: 10px 0 0; padding: 10px 12px; overflow-wrap: anywhere; }
  h2 { margin: 0; font: 700 22px var(--display-font); }
  h3, legend { margin: 16px 0 6px; padding: 0; font-size: 12px; font-weight: 700; letter-spacing: 0.06em; text-transform: uppercase; }
  legend { margin-top: 0; }
  fieldset { min-width: 0; margin: 14px 0 0; padding: 0; border: 0; }
  form > fieldset:first-child { margin-top: 2px; }
  small { display: block; font-size: 13px; color: var(--soft); }
  ::placeholder { color: var(--soft); font-style: italic; }
  dl + small, .segments + small { margin-top: 8px; }
  dl, dd { margin: 0; }

  .choice { display: flex; align-items: center; gap: 12px; min-height: 46px; margin: 0 -8px; padding: 4px 8px; border-radius: 10px; cursor: pointer; }
  .choice:has([type="radio"]:checked) { background: var(--tint); }
  /* Drawn here, since the browser's own follow the system's theme and not the panel's colour. */
  .choice input { flex: none; width: 20px; height: 20px; margin: 0; border: 2px solid var(--soft); border-radius: 4px; color: inherit; appearance: none; cursor: inherit; }
  .choice [type="radio"] { border-radius: 50%; }
  .choice :checked { border-color: var(--mark); background: var(--mark); }
  .choice [type="radio"]:checked { box-shadow: inset 0 0 0 3px var(--panel); }
  .choice [type="checkbox"]:checked::after { content: ""; display: block; height: 100%; background: var(--panel); clip-path: path("M1 9l2-2 3 3 7-8 2 2-9 10z"); }
  .choice:has(:disabled) input { opacity: 0.5; }
  summary { padding: 13px 0; margin-bottom: -8px; font-weight: 600; cursor: pointer; }
  .field { display: flex; align-items: center; justify-content: space-between; gap: 12px; margin-top: 8px; }
  .field > * { min-width: 0; height: 44px; padding: 0 12px; border: 1px solid var(--soft); border-radius: 10px; background: var(--panel); color: inherit; font: inherit; font-size: 16px; }
  .deals:not(:has([value="number"]:checked)) .number, .deals:not(:has([value="position"]:checked)) .position,
  .deals:has(:is([value="number"], [value="position"]):checked) > small { display: none; }
  .deals label:has([value="position"]) { flex-basis: 100%; }
  .position { display: grid; gap: 6px; margin-top: 12px; }
  .position textarea { padding: 10px 12px; border: 1px solid var(--soft); border-radius: 10px; background: none; color: inherit; font: inherit; font-size: 16px; resize: vertical; }
  .position bdi { display: block; font-weight: 600; }
  .backup { margin-top: 8px; }
  .segments { display: flex; flex-wrap: wrap; gap: 6px; }
  .choice + .segments { margin-top: 8px; }
  /* The row breaks before a word does. */
  .segments label { flex: 1 1 30%; max-width: 100%; padding-inline: 4px; position: relative; align-content: center; overflow-wrap: break-word; min-height: 44px; border: 1px solid var(--line); border-radius: 10px; font-weight: 600; text-align: center; }
  .segments input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; border-radius: inherit; appearance: none; cursor: pointer; outline-color: var(--panel-text); }
  .segments label:has(:checked) { background: var(--mark); color: var(--panel); }

  .actions { display: flex; flex-wrap: wrap; gap: 6px; }
  .actions .button { position: relative; flex: auto; }
  .actions label:has(:focus-visible) { outline: 3px solid; }
  .figures { display: grid; grid-template-columns: repeat(3, 1fr); gap: 6px; text-align: center; font-size: 12px; }
  .figures div { display: flex; flex: 1; flex-direction: column-reverse; justify-content: start; }
  .figures dd { font-size: 24px; font-weight: 700; }
  table { width: 100%; margin-top: 8px; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
  th, td { padding: 6px 4px; border-bottom: 1px solid var(--line); text-align: end; }
  tr > :first-child { text-align: start; }
  thead th { font-size: 12px; }
  .file-games { margin-top: 12px; }
  .file-games select { flex: 1; }
  .reset p { margin: 4px 0 8px; font-size: 14px; }
  .recent { margin: 0; padding: 0; list-style: none; font-size: 14px; }
  .recent li { display: flex; align-items: center; gap: 6px; padding: 4px 0; }
  .recent span { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .recent .button { padding: 0 10px; }

  .lesson { display: flex; gap: 18px; align-items: center; margin-bottom: 12px; }
  .lesson ol { display: grid; gap: 8px; margin: 0; padding-inline-start: 20px; font-size: 15px; }
  .example { --card: 66px; display: grid; grid-template-rows: repeat(4, 20px) auto; }
  .keys { display: grid; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)); gap: 6px 10px; font-size: 13px; }
  .keys div { display: flex; align-items: center; }
  .keys dt { flex: none; min-width: 58px; max-width: 50%; padding-inline-end: 3px; }
  kbd { display: inline-block; min-width: 22px; margin-inline-end: 3px; padding: 1px 5px; border: 1px solid var(--line); border-bottom-width: 2px; border-radius: 5px; font: inherit; text-align: center; }

  @media (max-height: 420px) {
    dialog { width: min(620px, 100vw - 16px); scroll-padding-block: 48px 60px; }
    .sheet { padding-top: 4px; }
    .sheet-bottom { padding-block: 6px; }
  }
  @media (forced-colors: active) {
    .segments label:has(:checked) { border: 3px solid Highlight; }
    .choice input { appearance: auto; }
  }
`;
