/** thinking.ts as the build wraps it: all of it, with the engines and the analysis, inside one function. */
export default function start(): typeof import("./thinking.ts");
