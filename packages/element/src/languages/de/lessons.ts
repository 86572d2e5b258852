import type { Texts } from "../../texts/texts.ts";

export const lessons: Texts = {
  lessonsAbout: "Jede dauert keine Minute. Dein Spiel wartet auf dich.",
  lessonTitle: "Lektion {number} von {count}: {name}",
  lessonAgain: "Noch einmal",
  lessonNext: "Nächste Lektion",
  lessonSkip: "Weiter",
  lessonLeave: "Beenden",
  lessonFinish: "Spielen",
  lessonDone: "Gut gemacht!",
  lessonWrong: "Nicht ganz.",
  lessonHow: "Zum Legen: Karte schieben, oder sie und dann einen Stapel antippen.",
  lessonNoFit:
    "Kein Stapel war leer, und diese Karte passt nirgends. Zum Umlegen ist es zu spät: Geh zurück und leere erst einen Stapel.",
  lessonExtraDraw: "Für diesen Schritt wird nicht gezogen. Geh zurück und leg die Karten auf den Stapeln um.",
  lessonBuild: "Abwärts bauen",
  lessonBuild1:
    "Zum Sieg müssen alle 52 Karten auf die Stapel. Tippe auf den Talon, das verdeckte Päckchen, um zu ziehen.",
  lessonBuild2: "Eine Karte passt auf den nächsthöheren Wert, egal welcher Farbe. Leg die 8 auf die 9.",
  lessonBuild3: "Passt eine Karte nirgends, verlierst du. Halte also möglichst einen Stapel leer. Zieh noch einmal.",
  lessonBuild4: "Nichts ist höher als ein König, aber auf einen leeren Stapel darf jede Karte. Leg ihn dorthin.",
  lessonBuildFull: "Die 8 belegt den einzigen leeren Stapel, den die nächste Karte brauchen könnte. Leg sie auf die 9.",
  lessonBuildDone: "Baue abwärts, wo es geht, und spare leere Stapel für Karten, die sie brauchen.",
  lessonSpace: "Einen Stapel leeren",
  lessonSpace1:
    "Kein Stapel ist leer, die meisten Karten würden verlieren. Lege oberste Karten um, bis einer frei ist, dann zieh.",
  lessonSpaceFree: "Jetzt ist ein Stapel leer, also passt jede Karte. Zieh.",
  lessonSpace2: "Diese Karte hätte das Spiel verloren. Jetzt hat sie einen Platz.",
  lessonSpaceDone: "Mit einem leeren Stapel ist die nächste Karte sicher, was auch kommt.",
  lessonCarry: "Eine Reihe umlegen",
  lessonCarry1:
    "Karten ziehen nur einzeln. Parke die 5 und die 6 auf den leeren Stapeln, leg die 7 auf die 8 und hol beide nach.",
  lessonCarryDone: "Mit diesem Kniff gewinnt man: Aus zwei leeren Stapeln sind drei geworden.",
  lessonShort: "Kurz halten",
  lessonShort1:
    "Ein Königsstapel muss nie weichen, die einzelne 9 schon. Leg drei Karten so, dass du danach einen Stapel leeren kannst.",
  lessonShort2: "Leg jetzt Karten um, bis ein Stapel frei ist.",
  lessonShortDone: "Belade die Stapel, die bleiben, und halte die kurz, die noch weichen müssen.",
  lessonShortWrong:
    "Die 9 ist begraben, zum Ausgraben fehlt der Platz. Geh zurück und leg die 8 und die 7 auf den Königsstapel.",
  lessonShortFull:
    "Die 8 belegt den einzigen leeren Stapel, und die 7 hält sie dort fest. Geh zurück und leg die 8 auf den Königsstapel.",
  lessonOdds: "Die Chancen lesen",
  lessonOdds1:
    "Rote Werte passen nirgends, jeder Strich ist eine kommende Karte. Zieh drei Karten, aber nur, solange nichts rot ist.",
  lessonOddsDone: "Sieh vor jedem Ziehen auf die Chancen, und riskiere nur, wenn du musst. Jetzt kann es losgehen.",
  lessonOddsWrong:
    "Einige Werte waren rot, das Ziehen war also riskant. Leere erst einen Stapel, dann passt jede Karte.",
};
