import { css } from "lit";
import { ink, property, showingOn, tint } from "../derived-colours.ts";

/** The colours of dialogs, hints and endings. */
export const laterColourStyles = css`
  :host > * {
    --display-font: var(--corner-suite-font, Georgia, serif);
    --panel: ${property("panel")};
    --panel-ink: ${ink("panel")};
    --panel-text: ${property("panel-text", "--panel-ink")};
    --panel-tint: ${tint("panel")};
    /* The same as the text, but only on a panel of the page's, where no other colour is known to show. */
    --own-panel-text: color-mix(in srgb, var(--corner-suite-panel) 0%, var(--panel-text));
    --accent: ${property("accent")};
    --accent-ink: ${ink("accent")};
    --felt-hint: ${showingOn("felt", "#004c87", "#8ed6ff")};
    --hint-ring: ${property("hint", "--felt-hint")};
    --success-ink: ${ink("success")};
  }
  dialog, .ending, .note > .advice { --tint: var(--panel-tint, var(--wash)); background: var(--panel); color: var(--panel-text); }
  .button.main { background: var(--accent); color: var(--accent-ink, #2b2100); outline-color: var(--panel-text); }
  .outlook.unwinnable { background: var(--danger); color: var(--danger-ink, #fff); }
  .note > .done, .outlook.winnable { --tint: var(--wash); background: ${property("success")}; color: var(--success-ink, light-dark(#0b3d1e, #fff)); }
`;
