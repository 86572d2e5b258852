/** How long cards take to move, as a multiple of the normal time. */
export const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

/** The settings in the game's menu. Each has an attribute that gives its default. */
export interface Settings {
  /** Draws by itself while every undrawn card would fit. */
  readonly autoDraw: boolean;
  /** Dragging a run plays the single-card moves that carry it. */
  readonly moveRuns: boolean;
  /** Blue diamonds and green clubs. */
  readonly fourColour: boolean;
  /** Shows whether the game can still be won, which looks at the stock. */
  readonly peek: boolean;
  /** Shows the chance to win, which does not look at the stock. */
  readonly showChance: boolean;
  /** Hides the odds of the next draw. */
  readonly hideOdds: boolean;
  /** Shows how long the game has taken. */
  readonly timer: boolean;
  /** Swaps the sides of the stock and the controls. */
  readonly leftHanded: boolean;
  /** Plays a quiet sound for each move. */
  readonly sounds: boolean;
  /** How fast the cards move. */
  readonly speed: "slow" | "normal" | "fast" | "instant";
}

/** The settings that are on or off. */
export type SwitchName = Exclude<keyof Settings, "speed">;

export const SETTING_ATTRIBUTES: Readonly<Record<SwitchName, string>> = {
  moveRuns: "move-runs",
  autoDraw: "auto-draw",
  peek: "peek",
  showChance: "show-chance",
  fourColour: "four-colour",
  hideOdds: "hide-odds",
  timer: "timer",
  leftHanded: "left-handed",
  sounds: "sounds",
};

export const SETTING_NAMES = Object.keys(SETTING_ATTRIBUTES) as SwitchName[];

export const SPEEDS = Object.keys(PACES) as Settings["speed"][];

export const HELP_SWITCHES: readonly SwitchName[] = ["peek", "showChance"];
