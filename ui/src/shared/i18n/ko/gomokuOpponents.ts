import type * as english from "../en/gomokuOpponents.ts";
import { eul, gwa } from "./particles.ts";

export const sheepOpponents: typeof english.sheepOpponents = {
  learner: {
    name: "뽀송이",
    level: "걸음마",
    about: "뽀송이는 이제 막 다섯까지 세는 아기 양이에요. 4를 막는 것 말고는 잘 몰라요.",
    warning: "뽀송이는 상대 돌을 거의 안 봐요. 그냥 쭉 이으세요.",
    winning: "하나, 둘, 셋, 넷… 다섯! 이거 맞아요?",
    losing: "우와! 또 보여 주세요!",
  },
  novice: {
    name: "꾸벅이",
    level: "입문",
    about: "꾸벅이는 깨어 있을 때만 돌을 잇고, 열린 3은 대개 졸다가 놓쳐요.",
    warning: "쉿! 깨우지 말고 살짝 3을 만드세요.",
    winning: "제가 이겼어요? 꿈인 줄 알았어요.",
    losing: "잠깐 눈만 감았을 뿐인데요.",
  },
  improver: {
    name: "꽃님이",
    level: "초중급",
    about: "꽃님이는 열린 3을 곧잘 막지만, 한 번에 한 줄만 신경 써요.",
    warning: "꽃님이는 한 줄씩만 봐요. 두 줄을 노리세요.",
    winning: "다섯 송이가 나란히, 꽃밭 같죠!",
    losing: "어머! 다른 줄을 보고 있었어요.",
  },
  regular: {
    name: "밀짚 아재",
    level: "기원 단골",
    about: "밀짚 아재는 저녁마다 오목을 둬요. 한 수 앞은 보지만 엉뚱한 데 두곤 해요.",
    warning: "밀짚 아재는 3은 꼭 막지만, 돌을 모을 틈은 줘요.",
    winning: "느릿느릿 가도 곳간은 차는 법이지.",
    losing: "허허, 모자가 다 날아가겠구먼!",
  },
  strong: {
    name: "뜨개 할멈",
    level: "상급",
    about: "뜨개 할멈은 돌을 촘촘히 엮고, 좀처럼 코를 빠뜨리지 않아요.",
    warning: "뜨개 할멈의 돌은 엮이기 전에 갈라놓으세요.",
    winning: "자, 매듭까지 말끔하게 지었단다.",
    losing: "풀린 올을 용케 찾았구나.",
  },
  veteran: {
    name: "갑판장",
    level: "노장",
    about: "갑판장은 산전수전 다 겪어서 짧은 공격은 끝까지 읽어요.",
    warning: "갑판장은 일찍 공격해요. 망을 잘 보세요.",
    winning: "다섯 모두 승선. 닻을 올려라!",
    losing: "깨끗이 침몰했군.",
  },
  specialist: {
    name: "먹물이",
    level: "달인",
    about: "검은 양 먹물이는 몇 수 뒤에야 터지는 함정을 파요.",
    warning: "먹물이가 틈을 보이면 이유부터 생각해 보세요.",
    winning: "다가오는 줄도 몰랐죠?",
    losing: "제 꾀에 제가 넘어갔네요. 멋져요.",
  },
  champion: {
    name: "천둥이",
    level: "챔피언",
    about: "천둥이는 동네 대회를 모두 휩쓸었어요. 한 수만 늦춰도 들이받아요.",
    warning: "천둥이에게 달려들 틈을 주지 마세요.",
    winning: "헛간 문에 메달 하나 추가!",
    losing: "하! 박치기 좀 하는데? 마음에 들어.",
  },
  candidate: {
    name: "양 훈장",
    level: "준명인",
    about: "양 훈장은 평생 늑대의 기보를 연구해서 수읽기가 늑대에 버금가요.",
    warning: "훈장님은 우리 모두의 스승이에요. 한 수 한 수 신중하게요.",
    winning: "좋은 대국이었네. 초반을 다시 살펴보게.",
    losing: "더 가르칠 게 없네. 늑대를 찾아가 보게.",
  },
};

export const ladder: typeof english.ladder = {
  strength: (step, of) => `기력 ${step} / ${of}`,
  yourResults: (tally) => `내 전적: ${tally}`,
  suggested: "추천",
  stepDown: (name) => `${gwa(name)} 대국`,
  suggestion: (name) => `전적에 맞춰 ${eul(name)} 추천해요`,
};
