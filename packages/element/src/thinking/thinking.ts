// All that needs an engine. It is one file of the download, for the worker and the page alike.
export { thinkInPage } from "./in-page.ts";
export { answerMessages } from "./worker.ts";
