/** The bundled text of worker.ts, which the build writes. */
declare const source: string;
export default source;
