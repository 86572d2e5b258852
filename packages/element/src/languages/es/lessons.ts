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
  lessonBuild: "Apila hacia abajo",
  lessonBuild1: "Para ganar, coloca las 52 cartas en las pilas. Roba la primera del mazo, el montón boca abajo.",
  lessonBuild2: "Una carta va sobre otra de un valor más, de cualquier palo. Pon el 8 sobre el 9.",
  lessonBuild3: "Si una carta no cabe, pierdes: deja una pila vacía cuando puedas. Roba otra vez.",
  lessonBuild4: "Nada supera al rey, pero cualquier carta puede ir a una pila vacía. Ponlo allí.",
  lessonBuildDone: "Apila cuando puedas y guarda las pilas vacías para las cartas que las necesiten.",
  lessonBuildWrong: "El 8 ocupó la única pila vacía y no quedó ninguna para el rey. Pon el 8 sobre el 9.",
  lessonSpace: "Libera una pila",
  lessonSpace1:
    "Sin pilas vacías, casi toda carta perdería. Entre robos puedes mover las de arriba. Libera una pila y roba.",
  lessonSpace2: "Esta carta habría perdido la partida. Ahora tiene sitio.",
  lessonSpaceDone: "Con una pila vacía, el siguiente robo es seguro, salga lo que salga.",
  lessonSpaceWrong: "Esa carta no cabe, y tras robar ya es tarde para mover. Pon primero el 8 sobre el 9.",
  lessonCarry: "Lleva una escalera",
  lessonCarry1:
    "Solo se mueve una carta cada vez. Aparca el 5 y el 6 en las pilas vacías, pon el 7 sobre el 8 y recupéralos.",
  lessonCarryDone: "Este es el truco que gana partidas: dos pilas vacías se han convertido en tres.",
  lessonCarryWrong: "La carta robada necesita una pila vacía, y la escalera las dos. Llévala antes de robar.",
  lessonShort: "Mantenla corta",
  lessonShort1:
    "La pila de un rey nunca se mueve, pero el 9 suelto sí. Coloca tres cartas de modo que luego puedas liberar una pila.",
  lessonShort2: "Ahora mueve una carta para liberar una pila.",
  lessonShortDone: "Carga las pilas que se quedarán y deja cortas las que habrá que mover.",
  lessonShortWrong: "El 9 está enterrado y no hay sitio para sacarlo. Pon el 8 y el 7 en la pila del rey.",
  lessonOdds: "Lee las probabilidades",
  lessonOdds1:
    "Los valores rojos no caben, y cada raya es una carta por salir. Roba tres, pero solo si no hay ninguno rojo.",
  lessonOddsDone: "Mira las probabilidades antes de cada robo y arriesga solo si hace falta. Ya puedes jugar.",
  lessonOddsWrong:
    "Había valores rojos, así que ese robo fue una apuesta. Libera antes una pila y cabrá cualquier carta.",
};
