import type { Texts } from "../../texts/texts.ts";

export const lessons: Texts = {
  lessonsAbout: "Chacune dure moins d’une minute. Votre partie vous attend.",
  lessonTitle: "Leçon {number} sur {count}\u00a0: {name}",
  lessonAgain: "Réessayer",
  lessonNext: "Leçon suivante",
  lessonSkip: "Passer",
  lessonLeave: "Quitter",
  lessonFinish: "Jouer",
  lessonDone: "Bravo\u00a0!",
  lessonWrong: "Pas tout à fait.",
  lessonHow: "Faites glisser une carte, ou touchez-la puis une pile.",
  lessonNoFit:
    "Aucune pile n’était vide, et cette carte n’a pas de place. Il est trop tard\u00a0: annulez, et libérez d’abord une pile.",
  lessonExtraDraw: "Cette étape se fait sans piocher. Annulez, et déplacez les cartes des piles.",
  lessonBuild: "Empiler en descendant",
  lessonBuild1: "Pour gagner, placez les 52 cartes. Touchez la pioche, le paquet face cachée, pour en tirer une.",
  lessonBuild2: "Une carte va sur le rang juste au-dessus, de toute couleur. Mettez le 8 sur le 9.",
  lessonBuild3: "Une carte sans place fait perdre\u00a0: gardez si possible une pile vide. Piochez encore.",
  lessonBuild4: "Rien n’est au-dessus du roi, mais toute carte peut occuper une pile vide. Mettez-le là.",
  lessonBuildFull: "Le 8 a pris la seule pile vide, dont la prochaine carte peut avoir besoin. Mettez-le sur le 9.",
  lessonBuildDone: "Empilez quand c’est possible, et gardez les piles vides pour les cartes qui en ont besoin.",
  lessonSpace: "Libérer une pile",
  lessonSpace1:
    "Sans pile vide, presque toute carte ferait perdre. Déplacez une carte du dessus pour en libérer une, puis piochez.",
  lessonSpaceFree: "Une pile est vide, donc toute carte a une place. Piochez.",
  lessonSpace2: "Cette carte aurait fait perdre. Maintenant, elle a une place.",
  lessonSpaceDone: "Une pile vide rend la prochaine pioche sûre, quoi qu’il arrive.",
  lessonCarry: "Déplacer une suite",
  lessonCarry1:
    "Une seule carte bouge à la fois. Garez le 5 et le 6 sur les piles vides, mettez le 7 sur le 8, puis ramenez-les.",
  lessonCarryDone: "Voilà l’astuce qui fait gagner\u00a0: deux piles vides en sont devenues trois.",
  lessonShort: "Garder court",
  lessonShort1:
    "La pile d’un roi ne bouge jamais, mais le 9 isolé le devra. Placez trois cartes en pouvant encore libérer une pile.",
  lessonShort2: "Déplacez maintenant des cartes pour libérer une pile.",
  lessonShortDone: "Chargez les piles qui resteront, et gardez courtes celles qui devront bouger.",
  lessonShortWrong: "Le 9 est enfoui, sans place pour le dégager. Annulez, et mettez le 8 et le 7 sur la pile du roi.",
  lessonShortFull:
    "Le 8 a pris la seule pile vide, et le 7 va l’y bloquer. Annulez, et mettez le 8 sur la pile du roi.",
  lessonOdds: "Lire les probabilités",
  lessonOdds1:
    "Les rangs rouges n’ont pas de place, et chaque trait est une carte à venir. Piochez trois fois, mais jamais s’il y a du rouge.",
  lessonOddsDone: "Regardez les probabilités avant chaque pioche, et ne risquez que s’il le faut. À vous de jouer.",
  lessonOddsWrong:
    "Des rangs étaient rouges\u00a0: cette pioche était un pari. Libérez d’abord une pile, et toute carte conviendra.",
};
