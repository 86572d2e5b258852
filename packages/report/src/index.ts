export { html, type Markup } from "./markup.ts";
export { colourOf, compact, type Figure, figureOf, MUTED, percentTick, powersOfTen, roughPercent } from "./plot.ts";
export { STYLE } from "./style.ts";
