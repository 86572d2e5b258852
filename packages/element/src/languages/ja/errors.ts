import type { Texts } from "../../texts/texts.ts";

export const errors: Texts = {
  "error-bad-deal": "配札として読めません。番号か52枚のカードを指定してください。",
  "error-bad-deal-number": "配札番号は1234のような整数です。",
  "error-bad-cards": "配札には52枚のカードが1枚ずつ必要です。",
  "error-bad-grade": "その難易度はありません。",
  "error-bad-rules": "そのルールはありません。",
  "error-bad-piles": "列の数は1から15までです。",
  "error-bad-moves": "手順を読めないか、配札が指定されていません。",
  "error-malformed-move": "読めない手があります。リンクが途中で切れているかもしれません。",
  "error-bad-record": "保存されたゲームではないか、壊れています。",
  "error-many-games": "複数のゲームが含まれています。1つずつ開いてください。",
  "error-not-a-deal": "これは局面の解答です。開けるのは配札全体だけです。",
  "error-newer-record": "このゲームは新しいバージョンで保存されています。",
  "error-newer-link": "このリンクは新しいバージョンで作られています。",
  "error-newer-storage": "新しいバージョンが保存したゲームがあります。それらは残し、新たな保存は行いません。",
  "error-bad-storage": "保存されたゲームが壊れていて、再開できませんでした。",
  "error-no-storage": "ブラウザーの保存領域がいっぱいか無効のため、このゲームは保存されません。",
  "error-not-loaded": "解答機能とメニューを読み込めませんでした。ページを再読み込みしてください。",
  "error-other": "ゲームの設定または入力に問題があります。",
};
