import { css } from "lit";
import { ink, property, showingOn, tint } from "../derived-colours.ts";

/** The colours of the table. Those that the first move has no use for are in later-colours.ts. */
export const colourStyles = css`
  :host > * {
    --felt: ${property("felt")};
    --felt-ink: ${ink("felt")};
    --felt-text: ${property("felt-text", "--felt-ink")};
    --felt-tint: ${tint("felt")};
    --felt-accent: ${showingOn("felt", "#7a4200", "#ffd166")};
    --ring: ${property("accent", "--felt-accent")};
    --danger: ${property("danger")};
    --danger-ink: ${ink("danger")};
    --card-face: ${property("card-face")};
    --card-back: ${property("card-back")};
    --ornament: ${showingOn("card-back", "#4d3800", "#f0cd7a")};
    --red: ${property("red")};
    --black: ${property("black")};
    --well: var(--felt-tint, #0003);
    --wash: color-mix(in srgb, currentColor 9%, #0000);
    --tint: var(--felt-tint, var(--wash));
  }
  .note > .refusal, .problem {
    --tint: var(--wash);
    background: light-dark(color-mix(in srgb, var(--danger) 11%, #fff), color-mix(in srgb, var(--danger) 28%, #111));
    color: light-dark(#111, #fff);
  }
  .ranks .loses { background: var(--danger); color: var(--danger-ink, #fff); }
`;
