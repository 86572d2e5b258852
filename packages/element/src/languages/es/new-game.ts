import type { Texts } from "../../texts/texts.ts";

export const newGame: Texts = {
  chooseGame: "Juego",
  gameStandard: "Estándar",
  gameStandardAbout: "Nueve pilas. Si una carta no cabe, pierdes.",
  gameRelaxed: "Relajado",
  gameRelaxedAbout: "Igual, con doce pilas para tener más sitio.",
  gameWaste: "Descarte",
  gameWasteAbout: "La carta que no cabe va a un descarte, cuya carta superior puede volver.",
  gameHand: "Mano",
  gameHandAbout: "La carta que no cabe va a tu mano y se puede jugar después.",
  gameAside: "Apartar",
  gameAsideAbout: "La carta que no cabe queda fuera. Sigues por la puntuación.",
  gameCustom: "Tus propias reglas",
  moreChoices: "Más opciones",
  pileCount: "Número de pilas",
  strict: "Estricto: las cartas no cambian de pila",
  chooseDeal: "Reparto",
  dealEasy: "Fácil",
  dealMedium: "Medio",
  dealHard: "Difícil",
  dealDaily: "De hoy",
  dealRandom: "Al azar",
  dealNumber: "Número",
  dealAbout:
    "Los repartos fáciles, medios, difíciles y de hoy se pueden ganar. En el juego estándar, casi ninguno al azar.",
  dealNumberField: "Número de reparto",
  start: "Repartir",
  dealPosition: "Posición",
  positionField: "Las cartas de tu mesa",
  positionAbout:
    "Cada pila desde su base, con / entre pilas y - si está vacía. Letras inglesas: J, Q, K, A y C ♣, D ♦, H ♥, S ♠. El resto se baraja.",
};
