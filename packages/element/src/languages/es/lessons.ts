import type { Texts } from "../../texts/texts.ts";

export const lessons: Texts = {
  lessonsAbout: "Cada una dura menos de un minuto. Tu partida te espera.",
  lessonTitle: "Lección {number} de {count}: {name}",
  lessonAgain: "Reintentar",
  lessonNext: "Siguiente lección",
  lessonSkip: "Saltar",
  lessonLeave: "Salir",
  lessonFinish: "Jugar",
  lessonDone: "¡Muy bien!",
  lessonWrong: "No del todo.",
  lessonHow: "Para mover una carta, arrástrala, o tócala y luego una pila.",
  lessonNoFit: "No había pilas vacías y esta carta no cabe. Ya es tarde para mover: deshaz y libera antes una pila.",
  lessonExtraDraw: "En este paso no hay que robar. Deshaz y mueve las cartas de las pilas.",
  lessonBuild: "Apila hacia abajo",
  lessonBuild1: "Para ganar, coloca las 52 cartas en las pilas. Toca el mazo, el montón boca abajo, para robar.",
  lessonBuild2: "Una carta va sobre otra de un valor más, de cualquier palo. Pon el 8 sobre el 9.",
  lessonBuild3: "Si una carta no cabe, pierdes: deja una pila vacía cuando puedas. Roba otra vez.",
  lessonBuild4: "Nada supera al rey, pero cualquier carta puede ir a una pila vacía. Ponlo allí.",
  lessonBuildFull: "El 8 ocupó la única pila vacía, y la próxima carta puede necesitarla. Muévelo sobre el 9.",
  lessonBuildDone: "Apila cuando puedas y guarda las pilas vacías para las cartas que las necesiten.",
  lessonSpace: "Libera una pila",
  lessonSpace1:
    "Sin pilas vacías, casi toda carta perdería. Entre robos puedes mover las de arriba. Libera una pila y roba.",
  lessonSpaceFree: "Ya hay una pila vacía, así que cabe cualquier carta. Roba.",
  lessonSpace2: "Esta carta habría perdido la partida. Ahora tiene sitio.",
  lessonSpaceDone: "Con una pila vacía, el siguiente robo es seguro, salga lo que salga.",
  lessonCarry: "Lleva una escalera",
  lessonCarry1:
    "Solo se mueve una carta cada vez. Aparca el 5 y el 6 en las pilas vacías, pon el 7 sobre el 8 y recupéralos.",
  lessonCarryDone: "Este es el truco que gana partidas: dos pilas vacías se han convertido en tres.",
  lessonShort: "Mantenla corta",
  lessonShort1:
    "La pila de un rey nunca se mueve, pero el 9 suelto sí. Coloca tres cartas de modo que luego puedas liberar una pila.",
  lessonShort2: "Ahora mueve cartas hasta liberar una pila.",
  lessonShortDone: "Carga las pilas que se quedarán y deja cortas las que habrá que mover.",
  lessonShortWrong: "El 9 está enterrado y no hay sitio para sacarlo. Deshaz y pon el 8 y el 7 en la pila del rey.",
  lessonShortFull: "El 8 ocupó la única pila vacía, y el 7 lo dejará atrapado. Deshaz y pon el 8 en la pila del rey.",
  lessonOdds: "Lee las probabilidades",
  lessonOdds1:
    "Los valores rojos no caben, y cada raya es una carta por salir. Roba tres, pero solo si no hay ninguno rojo.",
  lessonOddsDone: "Mira las probabilidades antes de cada robo y arriesga solo si hace falta. Ya puedes jugar.",
  lessonOddsWrong:
    "Había valores rojos, así que ese robo fue una apuesta. Libera antes una pila y cabrá cualquier carta.",
};
