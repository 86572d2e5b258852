import type { Texts } from "../../texts/texts.ts";

export const newGame: Texts = {
  chooseGame: "ゲーム",
  gameStandard: "スタンダード",
  gameStandardAbout: "9列。置けないカードを引くと負けです。",
  gameRelaxed: "リラックス",
  gameRelaxedAbout: "同じルールで12列。余裕があります。",
  gameWaste: "捨て札",
  gameWasteAbout: "置けないカードは捨て札へ。一番上は使えます。",
  gameHand: "手札",
  gameHandAbout: "置けないカードは手札になり、後で使えます。",
  gameAside: "除外",
  gameAsideAbout: "置けないカードは除外。得点を目指して続けます。",
  gameCustom: "カスタムルール",
  moreChoices: "その他の設定",
  pileCount: "列の数",
  strict: "移動なし：列の間でカードを動かせません",
  chooseDeal: "配札",
  dealEasy: "かんたん",
  dealMedium: "ふつう",
  dealHard: "むずかしい",
  dealDaily: "今日の配札",
  dealRandom: "ランダム",
  dealNumber: "番号",
  dealAbout:
    "かんたん・ふつう・むずかしい・今日の配札には勝ち筋があります。スタンダードのランダム配札の多くにはありません。",
  dealNumberField: "配札番号",
  start: "カードを配る",
  dealPosition: "局面",
  positionField: "場のカード",
  positionAbout:
    "各列を下のカードから書き、列は / で区切り、空の列は - にします。C ♣、D ♦、H ♥、S ♠。残りはシャッフルされます。",
};
