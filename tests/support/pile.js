/** Runs in the page: the pile's picture, as the mean level of each square of 8 by 8 pixels. */
export function pileLevels() {
  const pile = document.querySelector(".pile");
  const { data, width, height } = pile.getContext("2d").getImageData(0, 0, pile.width, pile.height);
  const across = Math.ceil(width / 8);
  const levels = new Array(across * Math.ceil(height / 8)).fill(0);
  for (let at = 0; at < data.length; at++) {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    levels[(y >> 3) * across + (x >> 3)] += data[at] / (8 * 8 * 4);
  }
  return levels;
}

/** A scaled face may be rounded differently where a repaint cuts through it. */
export function isSamePile(a, b) {
  return a.length === b.length && a.every((level, at) => Math.abs(level - b[at]) < 0.5);
}
