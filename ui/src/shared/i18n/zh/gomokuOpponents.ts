import type * as english from "../en/gomokuOpponents.ts";

export const sheepOpponents: typeof english.sheepOpponents = {
  learner: {
    name: "绒绒",
    level: "初学",
    about: "小羊羔绒绒刚学会数到五，除了堵四，别的都顾不上。",
    warning: "绒绒不怎么看你的棋，只管连就好。",
    winning: "一、二、三、四……五！是这样吗？",
    losing: "哇！再教我一遍！",
  },
  novice: {
    name: "困困",
    level: "新手",
    about: "困困醒着时会连几子，你的活三她多半睡过去了。",
    warning: "嘘——悄悄连成三个，别吵醒她。",
    winning: "我赢了？还以为在做梦呢。",
    losing: "我就眯了一小会儿呀。",
  },
  improver: {
    name: "花花",
    level: "进阶",
    about: "花花会堵大多数活三，可一次只盯得住一条线。",
    warning: "花花一次只看一条线，给她来两条。",
    winning: "五朵排一行，像不像花坛？",
    losing: "哎呀，我光看着那边了。",
  },
  regular: {
    name: "麦叔",
    level: "常客",
    about: "麦叔每晚都要下两盘，能想一步，只是落子常常不着调。",
    warning: "麦叔见三就堵，不过会给你留出地方。",
    winning: "慢工出细活，粮仓堆满喽。",
    losing: "哟，草帽都让你惊掉了！",
  },
  strong: {
    name: "织婆婆",
    level: "好手",
    about: "织婆婆把棋子织得密密实实，很少漏针。",
    warning: "别让织婆婆的棋子连成片。",
    winning: "好啦，收针。",
    losing: "线头让你找着啦，好孩子。",
  },
  veteran: {
    name: "老船长",
    level: "老将",
    about: "老船长身经百战，几步之内的攻杀算得清清楚楚。",
    warning: "老船长爱抢攻，留神瞭望。",
    winning: "五个都上船了，起锚！",
    losing: "这回翻船，心服口服。",
  },
  specialist: {
    name: "墨墨",
    level: "名手",
    about: "黑羊墨墨专爱设套，好几步之后才收网。",
    warning: "墨墨要是露出破绽，先想想为什么。",
    winning: "没看见我吧？",
    losing: "掉进自己的圈套了，漂亮。",
  },
  champion: {
    name: "大角",
    level: "冠军",
    about: "大角是十里八乡的冠军，你缓一手，他就冲过来。",
    warning: "别给大角助跑的机会。",
    winning: "羊圈门上又多一面锦旗！",
    losing: "哈！你的头比我还硬。",
  },
  candidate: {
    name: "羊夫子",
    level: "准大师",
    about: "羊夫子钻研老狼的棋谱一辈子，算路只差他一点。",
    warning: "夫子是我们的老师，每一手都要三思。",
    winning: "下得不错，回去再看看开局。",
    losing: "老夫没什么可教的了，去会会老狼吧。",
  },
};

export const ladder: typeof english.ladder = {
  strength: (step, of) => `棋力 ${step} / ${of}`,
  yourResults: (tally) => `你的战绩：${tally}`,
  suggested: "推荐",
  stepDown: (name) => `换${name}试试`,
  suggestion: (name) => `按你的战绩，推荐${name}`,
};
