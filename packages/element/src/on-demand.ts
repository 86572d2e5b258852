// Everything that the first move can do without. The standalone build makes this its second file.
import { helpStyles } from "./styles/help.ts";
import { panelStyles } from "./styles/panels.ts";

export { default as workerSource } from "#worker-source";
export { panelView } from "./panels/panel-view.ts";
export { showHint, showOutlook, showReview, showSolution } from "./thinking/answers.ts";
export { thinkInPage } from "./thinking/in-page.ts";
export { lineView, outlookView, reviewButtons } from "./views/help.ts";

export const styleSheets = [helpStyles, panelStyles].map(({ styleSheet }) => styleSheet as CSSStyleSheet);
