import type * as english from "../en/gomokuOpponents.ts";

export const sheepOpponents: typeof english.sheepOpponents = {
  learner: {
    name: "絨絨",
    level: "初學",
    about: "小羊絨絨剛學會數到五，除了擋衝四，其他都顧不了。",
    warning: "絨絨不怎麼看你的棋，儘管連就對了。",
    winning: "一、二、三、四……五！是這樣嗎？",
    losing: "哇！再教我一遍！",
  },
  novice: {
    name: "睏睏",
    level: "新手",
    about: "睏睏醒著時會連幾子，你的活三她多半睡過去了。",
    warning: "噓——悄悄連成三個，別吵醒她。",
    winning: "我贏了？還以為在作夢呢。",
    losing: "我只是瞇了一下下嘛。",
  },
  improver: {
    name: "花花",
    level: "進階",
    about: "花花會擋大多數活三，但一次只盯得住一條線。",
    warning: "花花一次只看一條線，那就給她兩條。",
    winning: "五朵排一行，像不像花壇？",
    losing: "哎呀，我只顧著看另一邊。",
  },
  regular: {
    name: "麥叔",
    level: "常客",
    about: "麥叔每晚都要下兩盤，能想一步，只是落子常常不按牌理。",
    warning: "麥叔見三就擋，不過會留空間給你發展。",
    winning: "慢工出細活，穀倉堆滿囉。",
    losing: "哎唷，嚇得我草帽都掉了！",
  },
  strong: {
    name: "織婆婆",
    level: "好手",
    about: "織婆婆把棋子織得密密實實，很少漏針。",
    warning: "別讓織婆婆的棋子連成片。",
    winning: "好啦，收針。",
    losing: "線頭被你找到啦，乖孩子。",
  },
  veteran: {
    name: "老船長",
    level: "老將",
    about: "老船長身經百戰，幾步之內的攻殺算得清清楚楚。",
    warning: "老船長愛搶攻，眼睛放亮點。",
    winning: "五個都上船了，起錨！",
    losing: "這回翻船，心服口服。",
  },
  specialist: {
    name: "墨墨",
    level: "名手",
    about: "黑羊墨墨最愛設陷阱，好幾步之後才收網。",
    warning: "墨墨要是露出破綻，先想想為什麼。",
    winning: "沒看見我吧？",
    losing: "掉進自己的圈套了，漂亮。",
  },
  champion: {
    name: "大角",
    level: "冠軍",
    about: "大角是打遍各鄉鎮的冠軍，你緩一手，他就衝過來。",
    warning: "別給大角助跑的機會。",
    winning: "羊圈門上又多一面錦旗！",
    losing: "哈！你的頭比我還硬。",
  },
  candidate: {
    name: "羊夫子",
    level: "準大師",
    about: "羊夫子鑽研老狼的棋譜一輩子，算路只差老狼一點。",
    warning: "夫子是我們的老師，每一手都要三思。",
    winning: "下得不錯，回去再看看開局。",
    losing: "老夫沒什麼可教的了，去會會老狼吧。",
  },
};

export const ladder: typeof english.ladder = {
  strength: (step, of) => `棋力 ${step} / ${of}`,
  yourResults: (tally) => `你的戰績：${tally}`,
  suggested: "推薦",
  stepDown: (name) => `換${name}試試`,
  suggestion: (name) => `依你的戰績，推薦${name}`,
};
