import type { scoring as english } from "../en/scoring.ts";

export const scoring: typeof english = {
  combo: (length) => `Combo ×${length}`,
  comboSaid: (length, points) => `Combo de ${length}: ${points} puntos.`,
  comboBonus: (points, longest) => `+${points} por combos (el mejor, ×${longest})`,
  longestCombo: "Mejor combo",
  comboHelp: {
    title: "Combos",
    body: "Deja la bandeja vacía con un trío tras otro y cada uno dará 25 puntos más que el anterior, hasta 300. En los clásicos no hay combos.",
  },
  attempts: "Intentos",
  attempt: (number) => `Victoria en el intento ${number}`,
  firstTry: "¡A la primera!",
  fullestTray: "Máximo en bandeja",
  inReach: "Estrellas si ganas",
  share: {
    heading: "Reto diario de Redil",
    result: (score, time) => `${score} puntos en ${time}`,
    copy: "Copiar resultado",
    save: "Guardar imagen",
    saved: "Imagen guardada.",
  },
};
