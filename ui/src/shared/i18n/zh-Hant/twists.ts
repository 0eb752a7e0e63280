import type * as english from "../en/twists.ts";

export const twistLessons: typeof english.twistLessons = {
  ice: "冰上的數字，就是還要消幾組才會融化。",
  vine: "拿走同層緊鄰的一張牌，藤蔓就會鬆開。",
  rope: "繩子兩頭都露出來才能拿，而且一起進卡槽。",
  lock: "消掉三張帶鑰匙的牌，同色的鎖就會打開。",
  smallTray: "卡槽開局只有六格，少留幾張牌。",
};

export const twistErrors: typeof english.twistErrors = {
  tileFrozen: ({ triples }) => `這張牌凍住了，還要再消 ${triples} 組。`,
  tileTangled: "被藤蔓纏住了，先拿同層緊鄰的一張牌。",
  tileLocked: "這張牌上了鎖，先消掉三張帶鑰匙的牌。",
  ropeCaught: "繩子另一頭的牌還被壓著。",
  ropeUnfinished: "要先拿繩子另一頭的牌。",
};

export const twists: typeof english.twists = {
  title: "機關",
  names: { ice: "冰塊", vine: "藤蔓", rope: "繩子", lock: "鎖", smallTray: "六格卡槽" },
  help: {
    ice: "凍住的牌不能拿。冰上的數字，就是還要消幾組才會融化。",
    vine: "被藤蔓纏住的牌不能拿，要先拿走同一層裡和它側邊相連的任何一張。",
    rope: "繩子綁著的兩張牌都沒被壓住時才能拿。點的那張先進卡槽，另一張緊跟著進去。",
    lock: "上鎖的牌不能拿，要先消掉三張帶同色鑰匙的牌。洗牌不會移動鑰匙。",
    smallTray: "卡槽只有六格，比平時少一格。",
  },
  clauses: (...parts) => parts.filter(Boolean).join("。"),
  key: "帶鑰匙",
  holds: {
    ice: (left) => `凍住了，再消 ${left} 組融化`,
    vine: (faces) => (faces.length > 0 ? `被藤蔓纏住，先拿旁邊的${faces.join("或")}` : "被藤蔓纏住，解不開"),
    rope: (faces) => `和${faces.join()}綁在一起`,
    lock: (face) => `上了鎖，消掉「${face}」後打開`,
  },
  released: (n) => `${n} 張牌解開了。`,
  stuck: "沒有能拿的牌了。",
  stuckTitle: "沒有能拿的牌了",
  ropedHint: (face) => `「${face}」可以湊齊，繩子會帶上別的牌。`,
  several: (names) => `本局機關：${names.join("、")}。長按帶機關的牌查看規則。`,
  noRoom: (names) => `這個牌陣放不下：${names.join("、")}。`,
  editor: {
    chosen: (name) => `機關：${name}`,
    triples: "消幾組後融化",
    less: "少一組",
    more: "多一組",
    tips: {
      ice: "點本層的牌把它凍住，再點一次解凍",
      vine: "點一張和本層其他牌相鄰的牌",
      rope: "依序點兩張牌綁在一起，可以不同層",
      lock: "點一張牌上鎖，鑰匙在發牌時放好",
    },
    tray: { label: "卡槽格數", less: "少一格", more: "多一格" },
  },
};
