import { Markup } from "./markup.ts";

/** The charts take their colours from these variables too, so they follow the reader's light or dark theme. */
export const STYLE: Markup = new Markup(`
:root {
  color-scheme: light dark;
  --paper: #fff; --card: #f5f6f4; --ink: #1c2420; --soft: #55605a; --line: #d8ddd9; --muted: #aab4ae; --warn: #fff1c9;
  --c0: #17724a; --c1: #2563b8; --c2: #c2570c; --c3: #8a3fb0; --c4: #b8254b; --c5: #0b7f8c; --c6: #7a6a00; --c7: #5b6470;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #141816; --card: #1e2421; --ink: #e7ece9; --soft: #a5b0aa; --line: #36403b; --muted: #59655f; --warn: #4a3b0c;
    --c0: #4fc78f; --c1: #74a9f5; --c2: #f59e5b; --c3: #c792ea; --c4: #f5809c; --c5: #52cbd9; --c6: #d9c84f; --c7: #aab4c0;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 68rem; margin: 0 auto; padding: 2rem 1rem 4rem; }
h1 { margin: 0 0 1.5rem; font-size: 1.75rem; line-height: 1.25; }
h2 { margin: 2.5rem 0 .5rem; font-size: 1.25rem; }
h3, figcaption b { display: block; margin: 0; font-size: 1rem; }
h1, h2, summary, p { overflow-wrap: anywhere; }
p { margin: .25rem 0 .75rem; }
.note, figcaption, dt { color: var(--soft); font-size: .875rem; }
figcaption b { color: var(--ink); }
.warning { padding: .75rem 1rem; border-radius: .5rem; background: var(--warn); }
.facts { display: grid; grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr)); gap: .75rem; margin: 1rem 0; }
.facts div { padding: .75rem 1rem; border-radius: .5rem; background: var(--card); }
dd { margin: 0; }
.figure { font-size: 1.75rem; font-weight: 650; line-height: 1.3; }
.facts div:first-child .figure { color: var(--c0); }
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); gap: 2rem 2.5rem; margin: 2rem 0; }
figure { margin: 0; break-inside: avoid; container-type: inline-size; }
svg { display: block; width: 100%; max-width: 33rem; height: auto; margin-top: .5rem; overflow: visible; font-size: 14px; }
@container (min-width: 26rem) { svg { font-size: 10.5px; } }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; margin: .25rem 0 0; padding: 0; list-style: none; font-size: .875rem; }
.legend i { display: inline-block; width: .75em; height: .75em; margin-right: .4em; border-radius: 50%; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; border-bottom: 1px solid var(--line); white-space: nowrap; }
th { color: var(--soft); font-weight: 600; }
.left { text-align: left; }
.right { text-align: right; }
@media (max-width: 64rem) {
  .wide, .wide thead, .wide tbody { display: block; }
  .wide tr { display: flex; flex-wrap: wrap; gap: 0 .75rem; padding: .4rem 0; border-bottom: 1px solid var(--line); }
  .wide tr::after { content: ""; order: 1; width: 100%; }
  .wide :is(th, td) { flex: 1 1 0; padding: 0; border: 0; white-space: normal; overflow-wrap: anywhere; font-weight: 600; }
  .wide .left { flex-grow: 1.6; }
  .wide td.minor { order: 2; flex: 0 1 auto; font-weight: normal; }
  .wide td.minor::before { content: attr(data-label) " "; color: var(--soft); }
  .wide th.minor, .wide td.minor:empty { display: none; }
}
details { border-top: 1px solid var(--line); }
summary { padding: .6rem 0; cursor: pointer; }
pre { margin: 0 0 .5rem; padding: .75rem 1rem; border-radius: .5rem; background: var(--card); white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }
code span { display: inline-block; max-width: 100%; }
`);
