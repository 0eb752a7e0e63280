import type { scoring as english } from "../en/scoring.ts";

export const scoring: typeof english = {
  combo: (length) => `콤보 ×${length}`,
  comboSaid: (length, points) => `${length}콤보, ${points}점.`,
  comboBonus: (points, longest) => `콤보 +${points}점, 최다 ×${longest}`,
  longestCombo: "최다 콤보",
  comboHelp: {
    title: "콤보",
    body: "세트를 맞출 때마다 트레이를 연달아 비우면 점수가 25점씩 올라, 한 세트에 300점까지 받아요. 클래식에는 콤보가 없어요.",
  },
  attempts: "시도",
  attempt: (number) => `${number}번 만에 클리어`,
  firstTry: "한 번에!",
  fullestTray: "트레이 최대",
  inReach: "깨면 받을 별",
  share: {
    heading: "차곡양 일일 도전",
    result: (score, time) => `${score}점 · ${time}`,
    copy: "결과 복사",
    save: "이미지 저장",
    saved: "이미지를 저장했어요.",
  },
};
