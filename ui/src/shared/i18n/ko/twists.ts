import type * as english from "../en/twists.ts";

export const twistLessons: typeof english.twistLessons = {
  ice: "얼음은 적힌 숫자만큼 세트를 맞추면 녹아요.",
  vine: "같은 층의 바로 옆 타일을 집으면 덩굴이 풀려요.",
  rope: "묶인 타일은 둘 다 열려야 함께 집혀요. 2칸을 비워 두세요!",
  lock: "열쇠 타일 3개를 없애면 같은 색 자물쇠가 풀려요.",
  smallTray: "이번 트레이는 6칸으로 시작해요. 조금만 담으세요.",
};

export const twistErrors: typeof english.twistErrors = {
  tileFrozen: ({ triples }) => `얼어 있어요. ${triples}세트를 더 맞추면 녹아요.`,
  tileTangled: "덩굴에 감겨 있어요. 같은 층의 옆 타일부터 집으세요.",
  tileLocked: "잠겨 있어요. 열쇠 타일 3개부터 없애세요.",
  ropeCaught: "함께 묶인 타일이 아직 덮여 있어요.",
  ropeUnfinished: "함께 묶인 타일부터 집어야 해요.",
};

export const twists: typeof english.twists = {
  title: "기믹",
  names: { ice: "얼음", vine: "덩굴", rope: "밧줄", lock: "자물쇠", smallTray: "6칸 트레이" },
  help: {
    ice: "언 타일은 적힌 숫자만큼 세트를 더 맞춰야 집을 수 있어요.",
    vine: "덩굴에 감긴 타일은 같은 층에서 변이 맞닿은 타일을 하나 집어야 풀려요.",
    rope: "밧줄로 묶인 두 타일은 둘 다 열려야 집을 수 있어요. 누른 타일이 먼저 트레이에 담기고 다른 타일이 뒤따라요.",
    lock: "잠긴 타일은 같은 색 열쇠 타일 3개를 없애야 집을 수 있어요. 섞어도 열쇠는 움직이지 않아요.",
    smallTray: "트레이가 7칸이 아니라 6칸이에요.",
  },
  clauses: (...parts) => parts.filter(Boolean).join(". "),
  key: "열쇠",
  holds: {
    ice: (left) => `${left}세트를 더 맞추면 녹아요`,
    vine: (faces) =>
      faces.length > 0 ? `덩굴: 먼저 ${faces.join(" 또는 ")} 타일을 집으세요` : "덩굴을 풀 방법이 없어요",
    rope: (faces) => `${faces.join(", ")} 타일과 묶여 있어요`,
    lock: (face) => `‘${face}’ 세트를 맞추면 자물쇠가 풀려요`,
  },
  released: (n) => `타일 ${n}개가 풀렸어요.`,
  stuck: "집을 수 있는 타일이 없어요.",
  stuckTitle: "집을 타일이 없어요",
  ropedHint: (face) => `‘${face}’ 세트를 맞출 수 있어요. 밧줄에 묶인 타일도 딸려 와요.`,
  several: (names) => `기믹: ${names.join(", ")}. 표시된 타일을 길게 누르면 규칙이 나와요.`,
  noRoom: (names) => `이 보드에 넣지 못한 기믹: ${names.join(", ")}.`,
  editor: {
    chosen: (name) => `기믹: ${name}`,
    triples: "녹을 때까지 맞출 세트",
    less: "얼음 얇게",
    more: "얼음 두껍게",
    tips: {
      ice: "이 층의 타일을 누르면 얼고, 또 누르면 녹아요",
      vine: "이 층에서 다른 타일과 맞닿은 타일을 눌러요",
      rope: "층에 상관없이 타일 2개를 눌러 묶어요",
      lock: "타일을 눌러 잠가요. 열쇠는 자동으로 놓여요",
    },
    tray: { label: "트레이 칸 수", less: "칸 줄이기", more: "칸 늘리기" },
  },
};
