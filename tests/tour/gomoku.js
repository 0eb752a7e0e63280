import { BLACK_WINS, cell, DOUBLE_THREE, followHints, startGomoku } from "../support/gomoku.js";

/** Two games. In the first, White's third move leaves an open three unanswered. */
const RECORD = `(;GM[4]SZ[15]PB[Ram]PW[Ewe];B[hh];W[ih];B[gi];W[gg];B[ig];W[hi]
C[This leaves the diagonal open at both ends.];B[jf];W[ke];B[fj])
(;GM[4]SZ[20]RU[standard];B[jj];W[kk];B[kj])`;

/** Set-up stones, a pass, a comment and variations, with a rule and a second game that get notes. */
const TREE = `(;RU[Pente]AB[hh][ih][cc]AW[gi]PL[W]LB[dd:A]TR[hh];W[gh]C[Forced.]
(;B[hg](;W[])(;W[hi]))(;B[ig])(;B[jh]))(;GM[4];B[hh];W[hh])`;

const OPEN_FOUR = ["f8", "g8", "h8", "i8"];

async function startRenju(rust) {
  await startGomoku(rust, { rule: "renju" }, DOUBLE_THREE);
}

async function readRecord({ page, press }) {
  await press("gomoku", "gomoku-library");
  await page.fill("textarea", RECORD);
  await press("read");
  await page.waitForSelector(".shelf");
}

export const GOMOKU = {
  "gomoku-game": {
    async prepare(rust) {
      await startGomoku(rust, { opponent: "beginner" });
      await followHints(rust, 3);
    },
    async walk({ page, press, stop, dialog, back }) {
      await press("continue");
      await stop("gomoku-game", ".goban");
      await page.keyboard.press("m");
      await dialog("gomoku-menu");
      await back("gomoku-game");
      await page.keyboard.press("?");
      await stop("gomoku-keys", '[data-dialog="keys"]');
    },
  },
  "gomoku-result": {
    async prepare(rust) {
      await startGomoku(rust, { opponent: "random" });
      for (const point of OPEN_FOUR) {
        await rust.invoke("gomoku_place", { point });
        await rust.invoke("gomoku_think");
      }
    },
    async walk({ click, press, stop, dialog }) {
      await press("continue");
      await click(cell("j8"));
      await press("welcome");
      await dialog("gomoku-result");
      await press("close");
      await stop("gomoku-five");
    },
  },
  "gomoku-my-games": {
    async prepare(rust) {
      await rust.invoke("gomoku_read_text", { text: RECORD });
      await rust.invoke("gomoku_keep_opened");
      await startGomoku(rust, {}, BLACK_WINS);
      await startGomoku(rust, { opponent: "club" }, ["h8"]);
      await rust.invoke("gomoku_resign");
    },
    async walk({ press, stop, dialog }) {
      await press("gomoku");
      await stop("gomoku-suggested", '[data-action="suggested"]');
      await press("gomoku-my-games");
      await stop("gomoku-my-games", ".kept-games li");
      await press("more");
      await dialog("gomoku-kept");
      await press("delete");
      await stop("gomoku-deleted", ".undo-delete");
    },
  },
  "gomoku-renju": {
    prepare: startRenju,
    async walk({ page, click, press, stop }) {
      await press("continue");
      await page.keyboard.press("n");
      await click(cell("h8"));
      await page.keyboard.press("ArrowUp");
      await page.keyboard.press("ArrowRight");
      await stop("gomoku-renju", '.sheep[data-mood="worried"]');
    },
  },
  "gomoku-lobby": {
    prepare: startRenju,
    async walk({ click, press, stop }) {
      await stop("gomoku-home");
      await press("gomoku");
      await click('[data-option="club"]');
      await stop("gomoku");
    },
  },
  "gomoku-swap2": {
    async walk({ page, click, press, stop, dialog }) {
      await press("gomoku", "more-choices");
      await click('[data-option="named"]');
      await press("pick-opening");
      await dialog("gomoku-openings");
      await press("kagetsu");
      for (const option of ["swap2", "chooser", "19", "600"]) await click(`[data-option="${option}"]`);
      await stop("gomoku-choices");
      await press("play");
      await page.waitForSelector('[data-action="addTwo"]');
      await stop("gomoku-swap2");
    },
  },
  "gomoku-library": {
    async walk({ page, press, stop }) {
      await readRecord({ page, press });
      await page.fill("textarea", "h8 i9 h8");
      await press("read");
      await stop("gomoku-library", ".error-text:not(:empty)");
    },
  },
  "gomoku-tree": {
    async walk({ page, press, stop, dialog }) {
      await press("gomoku", "gomoku-library");
      await page.fill("textarea", TREE);
      await press("read");
      await stop("gomoku-notes", ".record-notes");
      await page.click('.shelf [data-action="record"]');
      await page.waitForSelector('.graph[data-analysed="true"]');
      await stop("gomoku-set-up");
      await press("set-up");
      await stop("gomoku-setting-up");
      await press("rules");
      await dialog("gomoku-rules");
    },
  },
  "gomoku-review": {
    async walk({ page, press, stop, dialog, back }) {
      await readRecord({ page, press });
      await page.click('.shelf [data-action="record"]');
      await page.waitForSelector('.graph[data-analysed="true"]');
      await page.locator(".graph input").fill("6");
      await stop("gomoku-review", ".blunder");
      for (const [name, key] of Object.entries({ record: "m", "play-on": "p", comment: "c" })) {
        await page.keyboard.press(key);
        await dialog(`gomoku-${name}`);
        await back("gomoku-review");
      }
      await page.locator(".graph input").fill("2");
      await press("engine");
      await stop("gomoku-engine", ".candidate");
    },
  },
};
