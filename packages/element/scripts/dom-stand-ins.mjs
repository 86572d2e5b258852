// Lit's browser build reads these globals as it loads. With stand-ins, the standalone file imports on a server too.
export const { HTMLElement = class {}, CSSStyleSheet = class {}, document = { createTreeWalker() {} } } = globalThis;
