import type { Texts } from "../../texts/texts.ts";

export const errors: Texts = {
  "error-bad-deal": "Eso no es un reparto. Indica un número o 52 cartas.",
  "error-bad-deal-number": "El número de reparto es un entero, como 1234.",
  "error-bad-cards": "Un reparto tiene cada una de las 52 cartas una vez.",
  "error-bad-grade": "Esa dificultad no existe.",
  "error-bad-rules": "Esas reglas no existen.",
  "error-bad-piles": "El número de pilas va de 1 a 15.",
  "error-bad-moves": "Las jugadas no se pueden leer, o falta su reparto.",
  "error-malformed-move": "Una de las jugadas no se puede leer.",
  "error-bad-record": "No es una partida guardada, o está dañada.",
  "error-many-games": "Contiene varias partidas. Ábrelas de una en una.",
  "error-newer-record": "Esta partida se guardó con una versión más reciente.",
  "error-newer-link": "Este enlace es de una versión más reciente.",
  "error-newer-storage": "Una versión más reciente guardó aquí las partidas. Se conservan, y no se guarda nada nuevo.",
  "error-bad-storage": "La partida guardada está dañada y no se pudo reanudar.",
  "error-no-storage": "El almacenamiento del navegador está lleno o bloqueado: esta partida no se guarda.",
  "error-not-loaded": "No se pudieron cargar el solucionador ni los menús. Recarga la página.",
  "error-other": "Algo falla en los ajustes o en los datos del juego.",
  "error-bad-link": "Este enlace está dañado o cortado.",
  "error-bad-position":
    "Eso no es una posición. Cada carta sale una vez, cada pila desciende y las reglas deben tener pilas suficientes.",
  "error-bad-state": "No es una exportación de partidas y estadísticas, o está dañada. No se ha importado nada.",
  "error-newer-state": "Esta exportación es de una versión más reciente. No se ha importado nada.",
};
