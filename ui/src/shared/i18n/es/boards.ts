import type { BoardError, CodeError, DealError, Expected, ReadError } from "../../../ipc/bindings.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { count } from "./count.ts";
import { seemsToBe } from "./fileTypes.ts";

const tiles = (n: number) => count(n, "ficha");

export const board: ErrorMessages<BoardError> = {
  noTiles: "no tiene fichas",
  tooManyTiles: ({ count, limit }) => `tiene ${count} fichas y el límite es ${limit}`,
  tooManyLayers: ({ count, limit }) => `tiene ${count} capas y el límite es ${limit}`,
  tooManyKinds: ({ count, limit }) => `tiene ${count} tipos y el límite es ${limit}`,
  badTray: ({ slots, least, most }) =>
    `su bandeja tiene ${count(slots, "hueco")} y debe tener de ${least} a ${most}`,
  outOfBounds: ({ tile, limit }) => `la ficha ${tile + 1} está más allá de ±${limit}`,
  overlap: ({ tile, other, layer }) =>
    `las fichas ${other + 1} y ${tile + 1} se superponen en la capa ${layer}`,
  faceCount: ({ faces, places }) => `tiene ${count(faces, "dibujo")} para ${tiles(places)}`,
  undealt: ({ tile }) => `la ficha ${tile + 1} no tiene dibujo`,
  notInThrees: ({ kind, count }) =>
    `tiene ${tiles(count)} del tipo ${kind}, y las fichas se eliminan de tres en tres`,
  severalTwists: ({ tile }) => `la ficha ${tile + 1} tiene más de una traba`,
  iceTooThick: ({ tile, limit }) => `el hielo de la ficha ${tile + 1} dura más de ${count(limit, "trío")}`,
  badRope: ({ tile, count }) => `la cuerda de la ficha ${tile + 1} debe atar dos fichas y ata ${count}`,
  badKeys: ({ kind, count }) =>
    `el tipo ${kind} abre un candado, así que debe tener tres fichas, y tiene ${count}`,
  badSolution: ({ pick }) => `su solución falla en la jugada ${pick}`,
};

export const code: ErrorMessages<CodeError> = {
  tooLarge: "Ese texto es demasiado largo para buscar un código en él.",
  notFound: "No hay ningún código en ese texto.",
  cutShort: "Este código está cortado. Cópialo entero e inténtalo de nuevo.",
  damaged: "Este código está dañado o incompleto. Cópialo de nuevo.",
  newerVersion: "Este código necesita una versión más reciente de Redil.",
  badBoard: ({ error }) => `El tablero de este código no se puede jugar: ${messageFor(board, error)}.`,
};

export const deal: ErrorMessages<DealError> = {
  tilesNotInThrees: ({ count }) => `tiene ${tiles(count)}, y las fichas se eliminan de tres en tres`,
  badKindCount: ({ count: kinds, limit }) =>
    `pide ${count(kinds, "tipo")} de ficha y debe tener de 1 a ${limit}`,
  poolMismatch: ({ triples, places }) => `indica ${count(triples, "trío")} para ${tiles(places)} en blanco`,
  unfinishedKind: ({ kind, count }) =>
    `tiene ${tiles(count)} del tipo ${kind} y no quedan fichas en blanco para completar un trío`,
  noWinFound: "no se encontró forma de ganar con los dibujos y las trabas que fija",
};

const expected: Record<Expected, string> = {
  wholeNumber: "un número entero",
  count: "un número entero no negativo",
  halfSteps: "un múltiplo de 0.5",
  trueOrFalse: "true o false",
  list: "una lista",
  object: "un objeto",
};

const at = ({ line, column }: { line: number; column?: number }) =>
  column === undefined ? `Línea ${line}:` : `Línea ${line}, columna ${column}:`;

export const read: ErrorMessages<ReadError> = {
  tooLarge: ({ limit }) => `Es demasiado grande: un mapa debe ocupar menos de ${limit >> 20} MiB.`,
  empty: "Está vacío.",
  unknownFormat: ({ seems }) =>
    `Parece ser ${seemsToBe(seems)}, pero el taller abre mapas de Sheep a Sheep, diseños de mahjong, y niveles y códigos de Redil.`,
  tooDeep: (error) => `${at(error)} hay más de ${error.limit} niveles de anidación.`,
  cutShort: ({ line }) =>
    `El mapa está incompleto: se corta en la línea ${line}. Vuelve a copiarlo o descargarlo entero.`,
  badJson: (error) => `${at(error)} aquí hay un error en el JSON.`,
  badXml: (error) => `${at(error)} aquí hay un error en el XML.`,
  missingField: (error) => `${at(error)} falta «${error.field}».`,
  repeatedField: (error) => `${at(error)} «${error.field}» aparece dos veces.`,
  badValue: (error) => `${at(error)} «${error.field}» debe ser ${expected[error.expected]}.`,
  layerConflict: ({ x, y, layer, listed }) =>
    `La ficha en ${x}, ${y} de la capa ${layer} figura en la capa ${listed}.`,
  emptyRange: (error) => `${at(error)} esta hilera de fichas termina antes de empezar.`,
  unknownVersion: ({ version }) => `No se pueden leer diseños de KMahjongg de la versión «${version}».`,
  gridTooLarge: (error) =>
    `${at(error)} la cuadrícula tiene ${error.cells} celdas y el límite es ${error.limit}.`,
  badRow: (error) =>
    `${at(error)} la fila tiene ${count(error.cells, "celda")} y la cuadrícula mide ${error.width} de ancho.`,
  badCell: (error) => `${at(error)} eso no es una celda válida.`,
  extraRows: (error) => `${at(error)} la cuadrícula solo admite ${count(error.rows, "fila")} y hay más.`,
  badKyodaiCell: (error) => `${at(error)} las celdas de un diseño de Kyodai deben ser 0 o 1.`,
  wrongCellCount: ({ cells, expected }) =>
    `El diseño ${cells < expected ? "está incompleto" : "es demasiado largo"}: tiene ${count(cells, "celda")} y la cuadrícula de Kyodai tiene ${expected}.`,
  severalBoards: ({ names }) => `Contiene ${names.length} mapas. Elige uno.`,
  noSuchBoard: ({ name }) => `No contiene ningún mapa llamado «${name}».`,
  tooManyBoards: ({ limit }) => `Supera el límite de ${limit} mapas.`,
  badCode: ({ error }) => messageFor(code, error),
  badBoard: ({ error }) => `Este tablero no se puede jugar: ${messageFor(board, error)}.`,
};
