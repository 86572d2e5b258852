// Everything that the first move can do without. The standalone build makes this its second file.
export { default as workerSource } from "#worker-source";
export { panelView } from "./panels/panel-view.ts";
export { panelStyles } from "./styles/panels.ts";
export { hintReason, reviewStory } from "./texts/explanations.ts";
export { thinkInPage } from "./thinking/in-page.ts";
