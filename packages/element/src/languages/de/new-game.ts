import type { Texts } from "../../texts/texts.ts";

export const newGame: Texts = {
  chooseGame: "Spielart",
  gameStandard: "Standard",
  gameStandardAbout: "Neun Stapel. Passt eine Karte nirgends, ist das Spiel verloren.",
  gameRelaxed: "Entspannt",
  gameRelaxedAbout: "Dasselbe mit zwölf Stapeln, für mehr Platz.",
  gameWaste: "Ablage",
  gameWasteAbout: "Was nicht passt, kommt auf eine Ablage, deren oberste Karte spielbar ist.",
  gameHand: "Hand",
  gameHandAbout: "Was nicht passt, kommt auf die Hand und ist später spielbar.",
  gameAside: "Beiseite",
  gameAsideAbout: "Was nicht passt, scheidet aus. Du spielst weiter um Punkte.",
  gameCustom: "Eigene Regeln",
  moreChoices: "Mehr Optionen",
  pileCount: "Anzahl der Stapel",
  strict: "Streng: Karten wechseln nie den Stapel",
  chooseDeal: "Verteilung",
  dealEasy: "Leicht",
  dealMedium: "Mittel",
  dealHard: "Schwer",
  dealDaily: "Heute",
  dealRandom: "Zufällig",
  dealNumber: "Nummer",
  dealAbout:
    "Leichte, mittlere, schwere und Tagesspiele sind lösbar. Die meisten zufälligen Standardspiele sind es nicht.",
  dealNumberField: "Spielnummer",
  start: "Karten geben",
  dealPosition: "Stellung",
  positionField: "Die Karten auf deinem Tisch",
  positionAbout:
    "Jeder Stapel von unten, mit / zwischen Stapeln und - für einen leeren. Englische Kürzel: J, Q, K, A und C ♣, D ♦, H ♥, S ♠. Der Rest wird gemischt.",
};
