import type * as english from "../en/gomokuOpponents.ts";

export const sheepOpponents: typeof english.sheepOpponents = {
  learner: {
    name: "ころん",
    level: "よちよち",
    about: "5まで数えられるようになった子羊。四を止めるのがやっとです。",
    warning: "ころんは相手の石をほとんど見ません。どんどん並べましょう。",
    winning: "いち、に、さん、し…ご！　これでいいの？",
    losing: "わあ！　もう1回見せて！",
  },
  novice: {
    name: "こっくり",
    level: "入門",
    about: "起きていれば石を並べますが、相手の三はたいてい寝過ごします。",
    warning: "しーっ！　起こさないように三を作りましょう。",
    winning: "勝ったの？　夢かと思った。",
    losing: "ちょっと目を閉じただけなのに。",
  },
  improver: {
    name: "ポピー",
    level: "上達中",
    about: "三はたいてい止めますが、一度に1列しか見ていません。",
    warning: "ポピーが見るのは1列だけ。2列で攻めましょう。",
    winning: "5つ並んで、花だんみたい！",
    losing: "あら！　別の列を見てたわ。",
  },
  regular: {
    name: "わらすけ",
    level: "常連",
    about: "毎晩の一局が日課。1手先は読みますが、妙なところに打ちます。",
    warning: "わらすけは三を止めますが、形は自由に作らせてくれます。",
    winning: "こつこつやれば、納屋もいっぱいだべ。",
    losing: "こりゃたまげた、帽子が飛んだべ！",
  },
  strong: {
    name: "ばあや",
    level: "実力派",
    about: "編み物のように石をつなぎ、めったに目を落としません。",
    warning: "ばあやの石は、編まれる前に分断しましょう。",
    winning: "はい、きれいに編み上がり。",
    losing: "おやまあ、ほつれを見つけたのね。",
  },
  veteran: {
    name: "おやかた",
    level: "ベテラン",
    about: "千局の荒波を越えた船乗り。短い攻めなら最後まで読み切ります。",
    warning: "おやかたは序盤から攻めてきます。見張りを忘れずに。",
    winning: "5匹とも乗ったな。いかりを上げろ！",
    losing: "まいった、みごとに沈められたぜ。",
  },
  specialist: {
    name: "くろべえ",
    level: "策士",
    about: "数手あとで効いてくるわなを張る、黒い羊です。",
    warning: "くろべえがすきを見せたら、理由を考えましょう。",
    winning: "気づかなかっただろう？",
    losing: "策におぼれたか。やるな。",
  },
  champion: {
    name: "いかずち",
    level: "王者",
    about: "村の大会を総なめにした強者。1手ゆるめると突進してきます。",
    warning: "いかずちに助走をつけさせないように。",
    winning: "納屋に優勝リボンがまた1本！",
    losing: "はっは！　いい石頭だ。気に入った。",
  },
  candidate: {
    name: "メリノ",
    level: "準名人",
    about: "オオカミの棋譜を生涯研究し、読みの深さもあと一歩に迫ります。",
    warning: "メリノはみんなの先生です。1手ずつよく考えて。",
    winning: "よい一局でした。序盤を見直してごらん。",
    losing: "もう教えることはない。オオカミに挑みなさい。",
  },
};

export const ladder: typeof english.ladder = {
  strength: (step, of) => `強さ ${step} / ${of}`,
  yourResults: (tally) => `対戦成績：${tally}`,
  suggested: "おすすめ",
  stepDown: (name) => `${name}と対局`,
  suggestion: (name) => `成績から見たおすすめ：${name}`,
};
