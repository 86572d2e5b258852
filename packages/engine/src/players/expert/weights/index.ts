// Signed bytes, a row of the network after another. The build copies each list into the WebAssembly module.

import { BASE64 as HAND } from "./hand.ts";
import { BASE64 as STANDARD } from "./standard.ts";
import { BASE64 as WASTE } from "./waste.ts";

export const STANDARD_WEIGHTS: Int8Array = /* @__PURE__ */ decode(STANDARD);
export const WASTE_WEIGHTS: Int8Array = /* @__PURE__ */ decode(WASTE);
export const HAND_WEIGHTS: Int8Array = /* @__PURE__ */ decode(HAND);

function decode(base64: string): Int8Array {
  return Int8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
