import "corner-suite/element";
import { useState } from "react";

export function Game() {
  const [deal, setDeal] = useState(6);
  const [score, setScore] = useState(0);
  return (
    <>
      <p>
        Score: <output>{score}</output>{" "}
        <button type="button" onClick={() => setDeal(deal + 1)}>
          Next deal
        </button>
      </p>
      <corner-suite
        deal={deal}
        ongame-start={(event) => setScore(event.detail.position.score)}
        ongame-move={(event) => setScore(event.detail.position.score)}
      />
    </>
  );
}
