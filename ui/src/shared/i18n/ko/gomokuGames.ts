import type { myGames as english } from "../en/gomokuGames.ts";
import { formatNumber } from "../format.ts";

const games = (n: number) => `${formatNumber(n)}판`;

export const myGames: typeof english = {
  title: "내 기보",
  note: "대국 기록",
  none: "아직 기보가 없어요. 끝까지 둔 대국과 기보실에서 보관한 기보가 여기에 모여요.",
  missing: (n) => `${games(n)}을 읽지 못했어요. 데이터 폴더에서 지운 것은 없어요.`,
  count: (matching, total) => (matching === total ? games(total) : `${games(total)} 중 ${games(matching)}`),
  players: "대국자",
  anyPlayers: "모든 상대",
  records: "보관한 기보",
  result: "컴퓨터와 둔 대국 결과",
  anyResult: "모든 결과",
  results: { won: "승리", lost: "패배", drawn: "무승부" },
  endings: { resignation: "기권", timeout: "시간 초과", forfeit: "몰수", foul: "금수" },
  aided: "도움 받음",
  keptAt: (moment) => `${moment} 보관`,
  anyRule: "모든 규칙",
  showAll: "모두 보기",
  page: "페이지",
  annotated: "해설 있음",
  menuOf: (date) => `이 대국 저장 또는 삭제: ${date}`,
  thisGame: "이 대국",
  delete: "삭제",
  deleted: (n) => `${games(n)}을 삭제했어요.`,
  undo: "복원",
  restored: "대국을 복원했어요.",
  exportAll: "모두 저장",
  exportThese: "목록 저장",
  exported: (n) => `${games(n)}을 SGF 파일 하나로 저장했어요.`,
  keep: "내 기보에 보관",
  keepAll: (n) => `${games(n)} 모두 보관`,
  keeping: "보관 중…",
  kept: (n) => (n === 1 ? "‘내 기보’에 보관했어요." : `${games(n)}을 ‘내 기보’에 보관했어요.`),
};
