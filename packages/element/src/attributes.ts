import type { Grade } from "@corner-suite/analysis";
import type { RuleSetName } from "@corner-suite/engine";
import type { Texts } from "./texts/texts.ts";

/** What a template can write on the tag: for JSX, and for a framework's own typings. */
export interface CornerSuiteAttributes {
  deal?: string | number | undefined;
  difficulty?: Grade | undefined;
  rules?: RuleSetName | undefined;
  piles?: number | string | undefined;
  moves?: string | undefined;
  link?: string | undefined;
  "storage-key"?: string | undefined;
  "worker-src"?: string | undefined;
  theme?: "auto" | "light" | "dark" | undefined;
  controls?: string | undefined;
  fit?: boolean | undefined;
  "auto-draw"?: boolean | undefined;
  "move-runs"?: boolean | undefined;
  "four-colour"?: boolean | undefined;
  "hide-odds"?: boolean | undefined;
  "show-chance"?: boolean | undefined;
  peek?: boolean | undefined;
  timer?: boolean | undefined;
  "left-handed"?: boolean | undefined;
  sounds?: boolean | undefined;
  speed?: "slow" | "normal" | "fast" | "instant" | undefined;
  texts?: Texts | string | undefined;
}
