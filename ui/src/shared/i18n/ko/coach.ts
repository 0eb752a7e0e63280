import type { Dictionary } from "../en/index.ts";
import { eul } from "./particles.ts";

const graph = "그래프는 각 수에서 신중히 뒀을 때의 승률이에요.";

export const loss: Dictionary["loss"] = {
  looking: "돌아보는 중…",
  more: "더 보기",
  seeBoard: "보드 보기",
  badLuck: "운이 나빴어요. 무료로 돌아갈 수 있어요.",
  stepBack: "무료로 돌아가기",
  steppedBack: "운이 꼬이기 전으로 왔어요. 이 순서로 집으면 깰 수 있어요.",
  toolSaves: (tool) => `${eul(`‘${tool}’`)} 쓰면 아직 깰 수 있어요.`,
  mistake: (move) => `${move}수째에 더 좋은 길이 있었어요.`,
  toGo: (tiles) => `타일이 ${tiles}개 남았어요.`,
  whereLost: "어디서 꼬였을까?",
};

export const review: Dictionary["review"] = {
  title: "복기",
  searching: "게임을 돌아보는 중…",
  step: (step, of) => `${step} / ${of}수`,
  timeline: "타임라인",
  previous: "이전 수",
  next: "다음 수",
  play: "자동 재생",
  wonGame: `깬 판을 한 수씩 돌아보세요. ${graph}`,
  neverWinnable: "이 판을 깰 수 있었던 순간을 찾지 못했어요.",
  before: (move) => `승부처는 ${move}수째예요. ${graph}`,
  after: (move) => `승부처는 ${move}수째였어요. ${graph}`,
  mistake: {
    lostAtOnce: "실수: 안전한 세트가 보였는데, 다음 수로 바로 실패했어요.",
    noTriple: "실수: 다음 수를 두고 나니 보이는 세트를 하나도 맞출 수 없었어요.",
    deadEnd: (triples, better) =>
      `실수: 다음 수는 ${triples}세트 만에 막히는 길이었어요. 다른 길로는 ${better}세트를 맞출 수 있었어요.`,
    crowded: (left, better) =>
      `실수: 다음 수 뒤에는 잘해도 트레이에 ${left}개가 남았어요. 다른 길로는 ${better > 0 ? `${better}개만 남길` : "다 비울"} 수 있었어요.`,
  },
  badLuck: {
    guess: "불운: 보이는 세트를 하나도 맞출 수 없어 다음 수는 찍어야 했어요.",
    fairMove: "불운: 다음 수는 어느 수 못지않아 보였어요. 숨은 타일이 승부를 갈랐어요.",
    shuffle: "불운: 섞고 나서 지금보다 어려운 판이 됐어요.",
  },
  show: { mistake: "더 좋은 길", badLuck: "풀이 보기" },
  betterPlan: (triples, leaves) =>
    `보이는 타일만 쓰는 길이에요. ${triples}세트를 맞추고 ${leaves > 0 ? `트레이에 ${leaves}개가 남아요` : "트레이를 다 비워요"}.`,
  winningLine: "여기서 깨는 방법 중 하나예요.",
  myGame: "내 수순",
  takeOverAt: (move) => `${move}수부터 다시`,
  takeOver: "여기서 시작",
};
