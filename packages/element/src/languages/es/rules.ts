import type { Texts } from "../../texts/texts.ts";

export const rules: Texts = {
  ruleGoal: "Coloca las 52 cartas en las pilas, robándolas de una en una.",
  ruleBuild: "Una carta va sobre otra de un valor más, de cualquier palo, o en una pila vacía.",
  ruleShift: "Entre robos, mueve las cartas superiores de pila en pila para hacer sitio, de una en una.",
  ruleStrict: "Una vez en una pila, la carta se queda allí.",
  ruleLose: "Si la carta robada no cabe, pierdes. Mira las probabilidades antes de robar.",
  ruleAside: "La carta que no cabe se aparta para siempre. Coloca todas las que puedas.",
  ruleWaste: "La carta que no cabe va al descarte. Juégalas todas, empezando por la de arriba, antes del último robo.",
  ruleHand: "La carta que no cabe va a tu mano. Juégalas todas antes del último robo.",
  gestures: "Arrastra una carta, o tócala y luego su pila. Un doble toque la lleva al sitio evidente.",
  keys: "Teclas",
  keyNameEnter: "Intro",
  keyNameEscape: "Esc",
  keyArrows: "Ir de pila en pila",
  keyEnter: "Tomar, soltar",
  keyDigits: "Lo mismo, por número de pila",
  keyDraw: "Robar",
  keyAuto: "Al sitio evidente",
  keyUndo: "Deshacer, rehacer",
  keyHint: "Pista y su siguiente jugada",
  keyEscape: "Cancelar",
};
