/** The switches in the game's menu. Each has an attribute that gives its default. */
export interface Settings {
  /** Draws by itself while every undrawn card would fit. */
  readonly autoDraw: boolean;
  /** Dragging a run plays the single-card moves that carry it. */
  readonly moveRuns: boolean;
  /** Blue diamonds and green clubs. */
  readonly fourColour: boolean;
  /** Shows whether the game can still be won, which looks at the stock. */
  readonly peek: boolean;
  /** Hides the odds of the next draw. */
  readonly hideOdds: boolean;
}

export const SETTING_ATTRIBUTES: Readonly<Record<keyof Settings, string>> = {
  moveRuns: "move-runs",
  autoDraw: "auto-draw",
  peek: "peek",
  fourColour: "four-colour",
  hideOdds: "hide-odds",
};

export const SETTING_NAMES = Object.keys(SETTING_ATTRIBUTES) as (keyof Settings)[];
