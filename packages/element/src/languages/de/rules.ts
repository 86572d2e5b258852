import type { Texts } from "../../texts/texts.ts";

export const rules: Texts = {
  ruleGoal: "Zieh die 52 Karten einzeln und bring alle auf den Stapeln unter.",
  ruleBuild: "Eine Karte passt auf den nächsthöheren Wert jeder Farbe oder auf einen leeren Stapel.",
  ruleShift: "Vor dem Ziehen darfst du oberste Karten umlegen, um Platz zu schaffen, immer nur eine auf einmal.",
  ruleStrict: "Liegt eine Karte auf einem Stapel, bleibt sie dort.",
  ruleLose: "Passt die gezogene Karte nirgends, verlierst du. Sieh vor dem Ziehen auf die Chancen.",
  ruleAside: "Eine Karte, die nirgends passt, scheidet aus. Leg so viele an, wie du kannst.",
  ruleWaste:
    "Eine Karte, die nirgends passt, kommt auf die Ablage. Spiel alle von oben her zurück, bevor du die letzte Karte ziehst.",
  ruleHand: "Eine Karte, die nirgends passt, kommt auf die Hand. Spiel alle aus, bevor du die letzte Karte ziehst.",
  gestures:
    "Schieb eine Karte, oder tippe sie und dann ihren Stapel an. Doppeltippen legt sie an den naheliegenden Platz.",
  keys: "Tasten",
  keyNameEnter: "Eingabe",
  keyNameEscape: "Esc",
  keyArrows: "Von Stapel zu Stapel",
  keyEnter: "Aufnehmen, ablegen",
  keyDigits: "Dasselbe per Stapelnummer",
  keyDraw: "Ziehen",
  keyAuto: "An den naheliegenden Platz",
  keyUndo: "Zurück, vor",
  keyHint: "Tipp und sein nächster Zug",
  keyEscape: "Abbrechen",
};
