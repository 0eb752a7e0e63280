import type { myGames as english } from "../en/gomokuGames.ts";
import { formatNumber } from "../format.ts";
import { plural } from "./count.ts";

const games = (n: number) => `${formatNumber(n)} ${plural(n, "partida", "partidas")}`;

export const myGames: typeof english = {
  title: "Mis partidas",
  note: "Tu colección",
  none: "Aún no hay partidas. Aquí se guardan todas las que termines y los registros que guardes desde la Biblioteca.",
  missing: (n) =>
    `No se ${plural(n, "pudo", "pudieron")} leer ${games(n)}. No se borró nada de la carpeta de datos.`,
  count: (matching, total) =>
    matching === total ? games(total) : `${formatNumber(matching)} de ${games(total)}`,
  players: "Jugadores",
  anyPlayers: "Rival",
  records: "Registros guardados",
  result: "Tu resultado contra la máquina",
  anyResult: "Resultado",
  results: { won: "Victoria", lost: "Derrota", drawn: "Empate" },
  endings: {
    resignation: "por rendición",
    timeout: "por tiempo",
    forfeit: "por descalificación",
    foul: "por jugada prohibida",
  },
  aided: "con ayuda",
  keptAt: (moment) => `Guardada el ${moment}`,
  anyRule: "Regla",
  showAll: "Ver todas",
  page: "Página",
  annotated: "con notas",
  menuOf: (date) => `Guardar o borrar esta partida: ${date}`,
  thisGame: "Esta partida",
  delete: "Borrar",
  deleted: (n) => `${games(n)} ${plural(n, "borrada", "borradas")}.`,
  undo: "Deshacer",
  restored: "Partida recuperada.",
  exportAll: "Exportar todas",
  exportThese: "Exportar estas",
  exported: (n) => `Se ${plural(n, "guardó", "guardaron")} ${games(n)} en un archivo SGF.`,
  keep: "Guardar en Mis partidas",
  keepAll: (n) => plural(n, "Guardar la partida", `Guardar las ${games(n)}`),
  keeping: "Guardando…",
  kept: (n) => plural(n, "Guardada en Mis partidas.", `Se guardaron ${games(n)} en Mis partidas.`),
};
