import "corner-suite/element";
import type { CornerSuite } from "corner-suite/element";
import { useEffect, useRef, useState } from "react";

export function Game() {
  const [deal, setDeal] = useState(6);
  const [score, setScore] = useState(0);
  const game = useRef<CornerSuite>(null);

  // `ongame-move={...}` would do in a browser-only app, but React does not attach such props when it hydrates.
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["game-start", "game-move"] as const)
      game.current?.addEventListener(type, ({ detail }) => setScore(detail.position.score), {
        signal: listening.signal,
      });
    return () => listening.abort();
  }, []);

  return (
    <>
      <p>
        Score: <output>{score}</output>{" "}
        <button type="button" onClick={() => setDeal(deal + 1)}>
          Next deal
        </button>
      </p>
      <corner-suite ref={game} fit deal={deal} />
    </>
  );
}
