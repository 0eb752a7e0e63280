/** Playing Gomoku through the commands. `rust` is anything with `invoke`. */

export const TWO_PLAYERS = { rule: "freestyle", opponent: null, color: "black" };

/** Black wins on the last of these, along a diagonal. */
export const BLACK_WINS = "h8 i8 g7 g9 i9 j10 f6 h7 e5".split(" ");

/** After these, h8 would make two open threes. */
export const DOUBLE_THREE = "f8 f10 g8 j11 h6 k7 h7 e5".split(" ");

export async function startGomoku(rust, setup = {}, moves = []) {
  await rust.invoke("gomoku_new_game", { setup: { ...TWO_PLAYERS, ...setup }, seed: 1 });
  for (const point of moves) await rust.invoke("gomoku_place", { point });
}

export async function movesPlayed(rust) {
  return (await rust.invoke("gomoku_current")).position.moves;
}

/** Follows the hints against the computer, for so many turns or to the end. */
export async function followHints(rust, turns = Number.POSITIVE_INFINITY) {
  for (let turn = 0; turn < turns; turn++) {
    const { point } = await rust.invoke("gomoku_hint");
    if ((await rust.invoke("gomoku_place", { point })).position.outcome) return;
    if ((await rust.invoke("gomoku_think")).position.outcome) return;
  }
}

export function cell(point) {
  return `[data-point="${point}"]`;
}

export function stone(point) {
  return `[data-stone="${point}"]`;
}
