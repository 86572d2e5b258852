import { SUITS } from "@corner-suite/engine/cards";
import type { LitElement } from "lit";
import { SUIT_PATHS } from "../art/suits.ts";
import type { Store } from "../state/store.ts";
import { paceOn } from "../views/motion.ts";

const PIECES = 56;
const COLOURS = ["ring", "red", "felt-text", "hint-ring", "ring"];

/** Celebrates when the table comes to show a win, until that is over or the table shows something else. */
export function celebrateWins(host: LitElement, store: Store): void {
  let wasWon = false;
  let animations: Animation[] = [];
  host.addController({
    hostUpdated() {
      const isWon = store.state.game?.status === "won";
      if (isWon === wasWon) return;
      wasWon = isWon;
      for (const animation of animations) animation.finish();
      animations = isWon && paceOn(host, store.state) > 0 ? celebrate(host.renderRoot) : [];
    },
  });
}

/** A wave runs through the piles, and suits rain down. It is over within five seconds. */
function celebrate(table: ParentNode): Animation[] {
  const effects = table.querySelector(".effects") as HTMLElement;
  const wave = [...table.querySelectorAll(".pile")].flatMap((pile, column) =>
    [...pile.querySelectorAll(".card")].map((card, row) =>
      card.animate(
        { transform: ["none", "translateY(-14%) rotate(-4deg)", "none"] },
        { duration: 520, delay: 250 + column * 90 + row * 35, easing: "ease-in-out" },
      ),
    ),
  );
  return [...wave, ...Array.from({ length: PIECES }, (_, index) => fall(effects, index))];
}

function fall(effects: HTMLElement, index: number): Animation {
  const piece = effects.appendChild(document.createElement("i"));
  piece.style.cssText = `padding:11px;left:${Math.random() * 100}%;background:var(--${COLOURS[index % 5]})`;
  piece.style.clipPath = `path("${SUIT_PATHS[SUITS[index % 4]]}") content-box`;
  const drift = Math.random() * 160 - 80;
  const animation = piece.animate(
    {
      translate: ["0 -40px", `${drift}px ${effects.offsetHeight + 40}px`],
      rotate: ["0deg", `${drift * 8}deg`],
      scale: Array(2).fill(0.7 + Math.random()),
    },
    {
      duration: 2200 + Math.random() * 1300,
      delay: Math.random() * 1400,
      easing: "cubic-bezier(.3,.1,.7,.8)",
      fill: "both",
    },
  );
  animation.onfinish = () => piece.remove();
  return animation;
}
