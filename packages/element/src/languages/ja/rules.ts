import type { Texts } from "../../texts/texts.ts";

export const rules: Texts = {
  ruleGoal: "1枚ずつ引いて、52枚すべてを列に置きます。",
  ruleBuild: "カードは、スートを問わず1つ大きい数字の上か、空き列に置けます。",
  ruleShift: "引く前に、各列の一番上のカードを動かして空きを作れます。動かせるのは1枚ずつです。",
  ruleStrict: "一度置いたカードは動かせません。",
  ruleLose: "引いたカードを置けないと負けです。引く前に確率を確かめましょう。",
  ruleAside: "置けないカードは除外されます。できるだけ多く置きましょう。",
  ruleWaste: "置けないカードは捨て札になります。最後の1枚を引く前に、上から順にすべて置きましょう。",
  ruleHand: "置けないカードは手札になります。最後の1枚を引く前に、すべて置きましょう。",
  gestures: "カードをドラッグするか、カードと列を順にタップします。ダブルタップで自然な場所に移ります。",
  keys: "キー操作",
  keyNameEnter: "エンター",
  keyNameEscape: "エスケープ",
  keyArrows: "列を移動",
  keyEnter: "持つ・置く",
  keyDigits: "列の番号で同じ操作",
  keyDraw: "引く",
  keyAuto: "自然な場所へ",
  keyUndo: "戻す・進む",
  keyHint: "ヒントと次の手",
  keyEscape: "キャンセル",
};
