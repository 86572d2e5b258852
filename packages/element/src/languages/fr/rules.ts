import type { Texts } from "../../texts/texts.ts";

export const rules: Texts = {
  ruleGoal: "Placez les 52 cartes sur les piles, en les piochant une à une.",
  ruleBuild: "Une carte va sur le rang juste au-dessus, de toute couleur, ou sur une pile vide.",
  ruleShift: "Entre deux pioches, déplacez les cartes du dessus pour faire de la place, une seule à la fois.",
  ruleStrict: "Une fois sur une pile, une carte y reste.",
  ruleLose: "Si la carte piochée n’a pas de place, vous perdez. Regardez les probabilités avant de piocher.",
  ruleAside: "Une carte sans place est écartée pour de bon. Placez-en le plus possible.",
  ruleWaste: "Une carte sans place va à la défausse. Rejouez-les toutes, par le dessus, avant la dernière pioche.",
  ruleHand: "Une carte sans place va dans votre main. Rejouez-les toutes avant la dernière pioche.",
  gestures: "Faites glisser une carte, ou touchez-la puis sa pile. Un double appui l’envoie à sa place évidente.",
  keys: "Touches",
  keyNameEnter: "Entrée",
  keyNameEscape: "Échap",
  keyArrows: "Passer de pile en pile",
  keyEnter: "Prendre, poser",
  keyDigits: "Idem, par numéro de pile",
  keyDraw: "Piocher",
  keyAuto: "À sa place évidente",
  keyUndo: "Annuler, rétablir",
  keyHint: "Indice, puis son coup suivant",
  keyEscape: "Abandonner l’action",
};
