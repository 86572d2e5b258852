// What the on-demand file gets in the place of Lit. link-on-demand.mjs lends it.
export const { css, html, keyed, nothing, svg } = lentLit;
