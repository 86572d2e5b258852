import type { Texts } from "../../texts/texts.ts";

export const errors: Texts = {
  "error-bad-deal": "Das ist keine Verteilung. Gib eine Nummer oder 52 Karten an.",
  "error-bad-deal-number": "Eine Spielnummer ist eine ganze Zahl, etwa 1234.",
  "error-bad-cards": "Eine Verteilung enthält jede der 52 Karten einmal.",
  "error-bad-grade": "Diese Schwierigkeit gibt es nicht.",
  "error-bad-rules": "Diese Regeln gibt es nicht.",
  "error-bad-piles": "Die Anzahl der Stapel liegt zwischen 1 und 15.",
  "error-bad-moves": "Die Züge sind nicht lesbar, oder ihre Verteilung fehlt.",
  "error-malformed-move": "Ein Zug ist nicht lesbar.",
  "error-bad-record": "Das ist kein gespeichertes Spiel, oder es ist beschädigt.",
  "error-many-games": "Das enthält mehrere Spiele. Öffne sie einzeln.",
  "error-newer-record": "Dieses Spiel wurde mit einer neueren Version gespeichert.",
  "error-newer-link": "Dieser Link stammt aus einer neueren Version.",
  "error-newer-storage":
    "Die Spiele hier stammen aus einer neueren Version. Sie bleiben erhalten, und nichts Neues wird gespeichert.",
  "error-bad-storage": "Das gespeicherte Spiel ist beschädigt und ließ sich nicht fortsetzen.",
  "error-no-storage": "Der Browserspeicher ist voll oder gesperrt. Dieses Spiel wird nicht gespeichert.",
  "error-not-loaded": "Löser und Menüs konnten nicht geladen werden. Lade die Seite neu.",
  "error-other": "Mit den Einstellungen oder der Eingabe stimmt etwas nicht.",
  "error-bad-link": "Dieser Link ist beschädigt oder wurde abgeschnitten.",
  "error-bad-position":
    "Das ist keine Stellung. Jede Karte kommt einmal vor, jeder Stapel fällt ab, und die Regeln brauchen genug Stapel.",
  "error-bad-state":
    "Das ist kein Export von Spielen und Statistiken, oder er ist beschädigt. Nichts wurde importiert.",
  "error-newer-state": "Dieser Export stammt aus einer neueren Version. Nichts wurde importiert.",
};
