import type { CornerSuite, CornerSuiteAttributes, CornerSuiteEventMap } from "./index.ts";

declare global {
  interface HTMLElementTagNameMap {
    "corner-suite": CornerSuite;
  }
  interface GlobalEventHandlersEventMap extends CornerSuiteEventMap {}
  namespace svelteHTML {
    interface IntrinsicElements {
      "corner-suite": CornerSuiteAttributes & {
        [Type in keyof HTMLElementEventMap as `on${"" | ":"}${Type}`]?: (
          event: HTMLElementEventMap[Type] & { currentTarget: CornerSuite },
        ) => void;
      } & { [other: string | symbol]: unknown };
    }
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "corner-suite": CornerSuiteAttributes & {
        [Type in keyof CornerSuiteEventMap as `on${Type}`]?: (event: CornerSuiteEventMap[Type]) => void;
      } & {
        key?: string | number;
        ref?: { current: CornerSuite | null } | ((element: CornerSuite | null) => void) | null;
        id?: string;
        className?: string;
        style?: object;
        hidden?: boolean;
        lang?: string;
        children?: unknown;
      };
    }
  }
}

declare module "vue" {
  interface GlobalComponents {
    "corner-suite": new () => {
      $props: CornerSuiteAttributes & {
        [Type in keyof CornerSuiteEventMap as Type extends `game-${infer Name}`
          ? `onGame${Capitalize<Name>}`
          : never]?: (event: CornerSuiteEventMap[Type]) => void;
      };
    };
  }
}
