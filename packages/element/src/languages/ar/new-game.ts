import type { Texts } from "../../texts/texts.ts";

export const newGame: Texts = {
  chooseGame: "اللعبة",
  gameStandard: "القياسية",
  gameStandardAbout: "تسع أكوام. تخسر إن لم تجد الورقة مكانًا.",
  gameRelaxed: "المريحة",
  gameRelaxedAbout: "مثلها باثنتي عشرة كومة، لمساحة أوسع.",
  gameWaste: "المهملات",
  gameWasteAbout: "ما لا يناسب يذهب إلى المهملات، ويمكن لعب أعلاها.",
  gameHand: "اليد",
  gameHandAbout: "ما لا يناسب يذهب إلى يدك، ويمكن لعبه لاحقًا.",
  gameAside: "الاستبعاد",
  gameAsideAbout: "ما لا يناسب يُستبعد نهائيًا. تابع من أجل النقاط.",
  gameCustom: "قواعدك الخاصة",
  moreChoices: "خيارات أخرى",
  pileCount: "عدد الأكوام",
  strict: "صارم: لا تنتقل الأوراق بين الأكوام",
  chooseDeal: "التوزيع",
  dealEasy: "سهل",
  dealMedium: "متوسط",
  dealHard: "صعب",
  dealDaily: "اليوم",
  dealRandom: "عشوائي",
  dealNumber: "برقم",
  dealAbout:
    "التوزيعات السهلة والمتوسطة والصعبة وتوزيع اليوم قابلة للفوز، بخلاف معظم التوزيعات العشوائية في اللعبة القياسية.",
  dealNumberField: "رقم التوزيع",
  start: "وزّع الأوراق",
  dealPosition: "وضعية",
  positionField: "الأوراق على طاولتك",
  positionAbout:
    "اكتب كل كومة من قاعدتها، مع / بين الأكوام و - للفارغة. الرموز: C ♣، D ♦، H ♥، S ♠\u200e. تُخلط بقية الأوراق.",
};
