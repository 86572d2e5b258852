import type { Texts } from "../texts/texts.ts";

/** What a language's file exports. */
export interface Translation {
  readonly texts: Texts;
  readonly isRightToLeft?: boolean;
}

/** Each is a file of its own in the download. */
export const LANGUAGES: Readonly<Record<string, () => Promise<Translation>>> = {
  ar: () => import("./ar.ts"),
  de: () => import("./de.ts"),
  es: () => import("./es.ts"),
  fr: () => import("./fr.ts"),
  ja: () => import("./ja.ts"),
};
