import { ATTRIBUTES, namesWithRole, type Properties, type SettingName } from "../attributes.ts";

/** The settings in the game's menu. Each has an attribute that gives its default. */
export type Settings = Readonly<Pick<Properties, SettingName>>;

/** The settings that are on or off. */
export type SwitchName = Exclude<SettingName, "speed">;

export const SWITCH_NAMES = namesWithRole("setting").filter((name) => name !== "speed") as SwitchName[];

export const SPEEDS = ATTRIBUTES.speed.choices as Settings["speed"][];

/** How long cards take to move, as a multiple of the normal time. */
export const PACES: Record<Settings["speed"], number> = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
