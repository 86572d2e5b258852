import type { CornerSuite } from "@corner-suite/element";
import { dealLink } from "@corner-suite/element/link";

/** Gives the element the page's address, and keeps that address such that a reload goes on where the player was. */
export function followLink(game: CornerSuite): void {
  game.setAttribute("link", location.href);
  game.addEventListener(
    "game-start",
    ({ detail }) => {
      if (detail.reason === "deal") pinDeal(game);
      game.addEventListener("game-start", forgetLink);
    },
    { once: true },
  );
  game.addEventListener("game-move", ({ detail: { source, record } }) => {
    const isOpeningDraw = source === "auto" && record.moves.length === 1;
    if (!isOpeningDraw) forgetLink();
  });
  // A link that differs only in its moves does not load the page again by itself.
  addEventListener("hashchange", () => location.reload());
}

/** A link to a kind of deal would give another at each reload. Today's deal stays, as it may be a bookmark. */
function pinDeal({ record, origin, link }: CornerSuite): void {
  if (record && namesKindOfDeal(link)) history.replaceState(null, "", dealLink(location.href, record, origin));
}

function namesKindOfDeal(link: string): boolean {
  const query = new URL(link).searchParams;
  const deal = query.get("deal");
  return deal ? /random|winnable/i.test(deal) : ["difficulty", "rules", "piles"].some((name) => query.has(name));
}

/** The game on the table is now the player's own, which is the one that the bare address resumes. */
function forgetLink(): void {
  if (location.search || location.hash) history.replaceState(null, "", location.pathname);
}
