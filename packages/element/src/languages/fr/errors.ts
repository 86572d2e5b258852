import type { Texts } from "../../texts/texts.ts";

export const errors: Texts = {
  "error-bad-deal": "Ce n’est pas une donne. Indiquez un numéro ou 52 cartes.",
  "error-bad-deal-number": "Un numéro de donne est un entier, par exemple 1234.",
  "error-bad-cards": "Une donne contient chacune des 52 cartes une fois.",
  "error-bad-grade": "Cette difficulté n’existe pas.",
  "error-bad-rules": "Ces règles n’existent pas.",
  "error-bad-piles": "Le nombre de piles va de 1 à 15.",
  "error-bad-moves": "Les coups sont illisibles, ou leur donne manque.",
  "error-malformed-move": "Un des coups est illisible.",
  "error-bad-record": "Ce n’est pas une partie enregistrée, ou elle est endommagée.",
  "error-many-games": "Il y a là plusieurs parties. Ouvrez-les une à une.",
  "error-newer-record": "Cette partie a été enregistrée par une version plus récente.",
  "error-newer-link": "Ce lien vient d’une version plus récente.",
  "error-newer-storage":
    "Une version plus récente a enregistré les parties. Elles restent en place, et rien de nouveau n’est gardé.",
  "error-bad-storage": "La partie enregistrée est endommagée et n’a pas pu être reprise.",
  "error-no-storage": "Le stockage du navigateur est plein ou bloqué\u00a0: cette partie n’est pas conservée.",
  "error-not-loaded": "Le solveur et les menus n’ont pas pu être chargés. Rechargez la page.",
  "error-other": "Un réglage ou une donnée du jeu est incorrect.",
  "error-bad-link": "Ce lien est abîmé ou tronqué.",
  "error-bad-position":
    "Ce n’est pas une position. Chaque carte figure une fois, chaque pile descend, et les règles doivent avoir assez de piles.",
  "error-bad-state": "Ce n’est pas un export de parties et de statistiques, ou il est abîmé. Rien n’a été importé.",
  "error-newer-state": "Cet export vient d’une version plus récente. Rien n’a été importé.",
};
