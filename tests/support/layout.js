/** Runs in the page: the middle of each tile. A covered one has no element, so Rust says where it lies. */
export async function tileMiddles(ids) {
  const elements = ids.map((id) => document.querySelector(`.tile[data-id="${id}"]`));
  const view = elements.includes(null) && (await window.__TAURI_INTERNALS__.invoke("current_game")).view;
  const covered = (id) => {
    const { board, bounds } = view;
    const box = document.querySelector(".board").getBoundingClientRect();
    const [across, down] = [box.width / bounds.width, box.height / bounds.height];
    const { x, y } = board.find((tile) => tile.id === id);
    return new DOMRect(box.x + (x - bounds.x) * across, box.y + (y - bounds.y) * down, 8 * across, 8 * down);
  };
  return ids.map((id, at) => {
    const { x, y, width, height } = elements[at]?.getBoundingClientRect() ?? covered(id);
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  });
}

/** Runs in the page: lists what is cut off, overlaps, or is too small to tap. */
export function findLayoutFaults() {
  const SLACK = 1.5;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const name = (element) => `${element.className || element.tagName} “${element.textContent.slice(0, 24)}”`;
  const box = (element) => element.getBoundingClientRect();
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".offscreen");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const scrollerOf = (element) => element.closest(".page-scroll, .home, dialog, .study > section");
  const fitsAcross = (inner, outer) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  const fitsDown = (inner, outer) => inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** What can be brought into view: the window, or all that a scrolling part holds. */
  const reachOf = (element) => {
    const scroller = scrollerOf(element);
    const top = scroller ? box(scroller).top - scroller.scrollTop : 0;
    const row = element.closest('[data-choice="pattern"] > div');
    const left = row ? box(row).left - row.scrollLeft : 0;
    const right = left + (row?.scrollWidth ?? innerWidth);
    return { left, right, top, bottom: top + (scroller?.scrollHeight ?? innerHeight) };
  };
  const checkApart = (items) => {
    items.sort((a, b) => a.rect.top - b.rect.top);
    for (const [at, a] of items.entries()) {
      for (let next = at + 1; items[next]?.rect.top < a.rect.bottom; next++) {
        const b = items[next];
        if (
          a.element !== b.element &&
          overlap(a.rect, b.rect) &&
          scrollerOf(a.element) === scrollerOf(b.element)
        ) {
          faults.add(`${name(a.element)} overlaps ${name(b.element)}`);
        }
      }
    }
  };

  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("svg") || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    // A line's box includes the font's empty ascent and descent; the middle of it is ink.
    for (const { x, y, width, height } of range.getClientRects()) {
      lines.push({ element, rect: new DOMRect(x, y + height * 0.2, width, height * 0.6) });
    }
  }
  for (const { element, rect } of lines) {
    const holder = element.closest(
      ".tool-count, .stop-number, .tag, .pill, .bubble, button, label, .figures > div, .card",
    );
    if (holder && !(fitsAcross(rect, box(holder)) && fitsDown(rect, box(holder)))) {
      faults.add(`${name(element)} spills out of its box`);
    }
  }

  const boxes = (elements) => elements.map((element) => ({ element, rect: box(element) }));
  const controls = boxes(all("button:not(.tile), input, textarea"));
  const regions = boxes(
    all(
      ".status, .board, .editor-board, .held, .tray-frame, .tools, .review-controls, .seats, .graph-row, .study, .bubble",
    ),
  );
  for (const { element, rect } of [...lines, ...controls, ...regions, ...boxes(all(".tile"))]) {
    const reach = reachOf(element);
    if (!fitsAcross(rect, reach) || !fitsDown(rect, reach)) faults.add(`${name(element)} is cut off`);
  }
  for (const items of [lines, controls, regions]) checkApart(items);
  for (const { element, rect } of controls) {
    // Seven days cannot each be 44 px across on the narrowest phone.
    const least = element.matches(".day") && innerWidth < 360 ? 40 : 44;
    if (Math.min(rect.width, rect.height) < least - 0.5) faults.add(`${name(element)} is too small to tap`);
  }
  for (const element of all(".page-scroll")) {
    if (element.clientHeight < innerHeight / 3) faults.add("the page has too little room to scroll in");
  }
  for (const element of all(".board .tile").slice(0, 1)) {
    if (box(element).width < 16) faults.add("the board is squeezed out");
  }
  for (const element of all(".goban, .editor-board")) {
    if (Math.min(box(element).width, box(element).height) < 180)
      faults.add(`${name(element)} is squeezed out`);
  }
  return [...faults];
}

/** Runs in the page: the Latin words that are split across lines, which a tight box does as a last resort. */
export function findBrokenWords() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const broken = new Set();
  const range = document.createRange();
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!node.parentElement.closest("button, label, h1, h2")) continue;
    for (const { 0: word, index } of node.data.matchAll(/[A-Z]?[a-zà-ÿ]{2,}/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.add(word);
    }
  }
  return [...broken];
}

/** Runs in the page: the controls and titles under a cut-out, but for those that scroll out of it. */
export function findUnsafe({ top, right, bottom, left }) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isUnsafe = (element) => {
    const box = element.getBoundingClientRect();
    const scroller = element.closest(".page-scroll, .home, dialog, .study > section");
    const [above, below] = [
      scroller?.scrollTop ?? 0,
      (scroller?.scrollHeight ?? 0) - (scroller?.clientHeight ?? 0),
    ];
    const margins = [
      box.top + above - top,
      innerWidth - right - box.right,
      innerHeight - bottom - (box.bottom + above - below),
      box.left - left,
    ];
    return box.width > 1 && Math.min(...margins) < -1.5;
  };
  const all = [...scope.querySelectorAll("button:not(.tile), input, textarea, h1, .board, .goban")];
  const scrollsSideways = (element) => element.closest('[data-choice="pattern"]');
  return all
    .filter((element) => isUnsafe(element) && !scrollsSideways(element))
    .map((element) => element.dataset.action ?? element.className);
}
