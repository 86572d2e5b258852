import { DECK } from "@corner-suite/engine/cards";
import type { AttributeHost } from "./attribute-host.ts";
import type { StyleKeeper } from "./views/style-keeper.ts";

/** Images arrive in bursts, and each change has all the styles read again. */
const BATCH_MS = 30;

/** Puts each image of `card-src` in the place of our own face once it has loaded, so that a missing one leaves ours. */
export function showCardImages(host: AttributeHost, styles: StyleKeeper): void {
  let source = "";
  let images = new Map<string, HTMLImageElement>();
  let batch: ReturnType<typeof setTimeout> | undefined;
  const restyle = (): void => {
    const loaded = [...images].filter(([, image]) => image.complete && image.naturalWidth > 0);
    styles.set(
      "images",
      loaded.map(([face, { src }]) => ruleFor(face, src)),
    );
  };
  const onload = (): void => {
    clearTimeout(batch);
    batch = setTimeout(restyle, BATCH_MS);
  };
  const hostUpdated = (): void => {
    if (source !== host.cardSrc) {
      source = host.cardSrc;
      images = new Map();
      restyle();
    }
    if (!source.includes("{card}")) return;
    const shown = [...host.renderRoot.querySelectorAll<SVGElement>("[data-face]")].map(({ dataset }) => dataset.face);
    // A game has its cards ready before they are drawn.
    for (const face of [...shown, ...(host.mode === "view" ? [] : DECK)] as string[])
      if (!images.has(face))
        images.set(face, Object.assign(new Image(), { onload, src: source.replaceAll("{card}", face) }));
  };
  host.addController({ hostUpdated });
  hostUpdated();
}

/** A covered card that is small, or in a folded pile, shows too little of itself for any index but ours. */
function ruleFor(face: string, address: string): string {
  return `.card:not(.pinched) > [data-face="${face}"] {
    background: url(${JSON.stringify(address)}) top / 100% 100%;
    .hand & { background-size: cover; }
    & > * { display: none; }
  }`;
}
