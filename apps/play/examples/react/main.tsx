import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Game } from "./game.tsx";

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <Game />
  </StrictMode>,
);
