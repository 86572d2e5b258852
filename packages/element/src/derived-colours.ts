// Writes the CSS by which one colour follows from another. Each reads a property of the page's with no fallback, so it
// is invalid while the page has not set that, and whatever uses it gets its own fallback: a default chosen by eye.
import { type CSSResult, unsafeCSS } from "lit";
import { CUSTOM_PROPERTIES } from "./custom-properties.ts";

type Name = keyof typeof CUSTOM_PROPERTIES;

/** Of the colour after `from`. What is see-through counts as lying on white. */
const LUMINANCE = "(1 - alpha*(1 - .2126*r - .7152*g - .0722*b))";
/** At this luminance black and white text are equally clear, at 4.58 to 1. */
const DARKNESS = `(.179 - ${LUMINANCE})`;

/** As the page has set it; or else a variable that follows another of the page's colours; or else the default. */
export function property(name: Name, derived?: string): CSSResult {
  const [fallback] = CUSTOM_PROPERTIES[name];
  return unsafeCSS(`var(--corner-suite-${name},${derived ? `var(${derived},${fallback})` : fallback})`);
}

/** For text on that colour. */
export function ink(name: Name): CSSResult {
  return whiteIfPositive(name, DARKNESS, 1);
}

/** For buttons and wells. It leads away from the ink, unless the surface is too near black or white for that to show. */
export function tint(name: Name): CSSResult {
  return whiteIfPositive(name, `${DARKNESS}*(${LUMINANCE} - .45)*(${LUMINANCE} - .02)`, 0.12);
}

/** One of two colours, as that surface is light or dark. */
export function showingOn(name: Name, onLight: string, onDark: string): CSSResult {
  const channels = ["r", "g", "b"].map((channel, index) => {
    const [low, high] = [onLight, onDark].map((hex) => Number.parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16));
    return `calc(${low} + ${channel}*${high - low}/255)`;
  });
  return unsafeCSS(`rgb(from ${ink(name)} ${channels.join(" ")})`);
}

function whiteIfPositive(name: Name, test: string, alpha: number): CSSResult {
  const channel = `clamp(0,${test}*1e9,1) `;
  return unsafeCSS(`color(from var(--corner-suite-${name}) srgb-linear ${channel.repeat(3)}/ ${alpha})`);
}
