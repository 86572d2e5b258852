import type { Texts } from "../../texts/texts.ts";

export const newGame: Texts = {
  chooseGame: "Jeu",
  gameStandard: "Classique",
  gameStandardAbout: "Neuf piles. Une carte sans place fait perdre.",
  gameRelaxed: "Détente",
  gameRelaxedAbout: "Pareil avec douze piles, pour plus de place.",
  gameWaste: "Défausse",
  gameWasteAbout: "Une carte sans place va à la défausse, dont le dessus peut revenir.",
  gameHand: "Main",
  gameHandAbout: "Une carte sans place va dans votre main, à jouer plus tard.",
  gameAside: "Écart",
  gameAsideAbout: "Une carte sans place est écartée. On continue pour le score.",
  gameCustom: "Vos propres règles",
  moreChoices: "Plus d’options",
  pileCount: "Nombre de piles",
  strict: "Strict\u00a0: les cartes ne changent jamais de pile",
  chooseDeal: "Donne",
  dealEasy: "Facile",
  dealMedium: "Moyenne",
  dealHard: "Difficile",
  dealDaily: "Du jour",
  dealRandom: "Au hasard",
  dealNumber: "Numéro",
  dealAbout:
    "Les donnes faciles, moyennes, difficiles et du jour sont gagnables. Au jeu classique, la plupart des donnes au hasard ne le sont pas.",
  dealNumberField: "Numéro de donne",
  start: "Distribuer",
  dealPosition: "Position",
  positionField: "Les cartes de votre table",
  positionAbout:
    "Chaque pile depuis sa base, avec / entre les piles et - si elle est vide. Lettres anglaises\u00a0: J, Q, K, A et C ♣, D ♦, H ♥, S ♠. Le reste est mélangé.",
};
