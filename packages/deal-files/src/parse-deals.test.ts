import { readFileSync } from "node:fs";
import { dealCards } from "@corner-suite/engine";
import { describe, expect, test } from "vitest";
import { jsonLines } from "#test/cli";
import { inRows, read, refusal, SIX, THIRTY_THREE } from "../test/read.ts";
import { parseDealFile } from "./index.ts";
import { MAX_LINE_LENGTH } from "./limits.ts";

const samples = jsonLines(readFileSync(new URL("../test/fixtures/samples.jsonl", import.meta.url), "utf8"));
const a = SIX.join(" ");
const b = THIRTY_THREE.join(" ");
const json = JSON.stringify;

describe("sample files", () => {
  test.each(samples.filter(({ deals }) => deals))("$name", ({ text, encoding, deals }) => {
    const cards = read(Buffer.from(text, encoding)).map((deal) => (Array.isArray(deal) ? deal : dealCards(deal)));
    expect(cards.map((deal) => deal.join(" "))).toEqual(deals);
  });

  test.each(samples.filter(({ errorNames }) => errorNames))("refused: $name", ({ text, encoding, errorNames }) => {
    const message = refusal(Buffer.from(text, encoding));
    for (const name of ["deals.txt", ...errorNames]) expect(message).toContain(name);
  });
});

describe("numbers", () => {
  test.each([
    "6 33",
    "6,33",
    "6, 33,",
    "6;33",
    "6\t33",
    "6 | 33",
    "6 and 33.",
    "6\r33\r",
    "6\r\r\n33\x1a",
    " 6 \n\u00a033\u200b",
    "\ufeff6\n\ufeff33",
    "６、３３",
    "006\n0033",
    "6.0\n33.00",
    "6e0\n3.3E+01",
    '"6"\n"33"',
    "“6”, ‘33’",
    "'6\n'33",
    '="6"\n="33"',
    "(6, 33)",
    "- 6\n- 33",
    "• 6\n• 33",
    "1. 6\n2. 33",
    "1) Deal 6\n2) Deal 33",
    "Deal 6\nDeal #33",
    "deal: 6\nseed=33",
    "Deal 1: 6\nDeal 2: 33",
    "Deals: 6, 33",
    "deals = [6, 33]",
    "My best games: 6 33",
    "deals:\n  - 6\n  - 33",
    "deal\n6\n33",
    "6 (lost)\n33 // won",
    "6 #1 of mine\n33#next",
    "# 7\n6\n#2 is below\n33",
    "```text\n6\n33\n```",
    "\x1b[32m6\x1b[0m\n33",
    "Deals to check\n==============\n6\n33",
    "Deals, all lost\n6\n33",
    "Deal list\n6 33",
    "As played on 2024-01-05 at 12:30\nWeek 12\nPiles: 9\n6\n33",
    "March 5, 2024\n6\n33",
    "2 hard deals\n6\n33",
    "牌局\n6\n33",
    "Lost:\n6\n\nWon:\n33",
  ])("%j", (text) => expect(read(text)).toEqual([6, 33]));

  test.each([
    ["0\n9007199254740991", [0, 9007199254740991]],
    ["100, 200, 300", [100, 200, 300]],
    ["6 33 100", [6, 33, 100]],
    ["1000,200", [1000, 200]],
    ["1_000\n1'000\n1.000.000", [1000, 1000, 1000000]],
    ["6\n6", [6, 6]],
  ])("%j", (text, deals) => expect(read(text)).toEqual(deals));

  test.each([
    ["1 000", 1, "1 000"],
    ["1\u202f234", 1, "1 234"],
    ["6\n100,200", 2, "100,200"],
    ["6, 1,500", 1, "1,500"],
    ["6 33 1 000", 1, "1 000"],
    ["1,00,000", 1, "1,00,000"],
    ["1,234.0", 1, "1,234.0"],
    ["1.000", 1, "1.000"],
    ["6.5\n33", 1, "6.5"],
    ["-6\n33", 1, "-6"],
    ["1e6", 1, "rounded"],
    ["9,0072E+15", 1, "9,0072E+15"],
    ["0x1F\n33", 1, "0x1F"],
    ["6²", 1, "6²"],
    ["1O\n33", 1, "1O"],
    ["l0\n33", 1, "l0"],
    ["1-100", 1, "range"],
    ["6 lost\n33", 1, "lost"],
    ["Deal 6 was lost\n33", 1, "Deal"],
    ["Deal: 6.5\n33", 1, "6.5"],
    ["sevn, 6, 33\n45", 1, "sevn"],
    ["deal\nsevn\n33", 2, "sevn"],
    ["NaN\n33", 1, "NaN"],
    ["6\n#N/A\n33", 2, "#N/A"],
    ["6\n#33", 2, "#33"],
    ["Monday: 6\n33", 1, "Monday: 6"],
    ["first,6\n33", 1, "first"],
    ["6 - 33", 1, "6 - 33"],
    ["Deals: 2\n6\n33", 1, "Deals: 2"],
    ["Game 1\n6\nGame 2\n33", 1, "Game 1"],
    ["6. 33", 1, "6"],
    ["1,6\n2,33", 1, "header"],
    ["id,value\n7,6\n9,33", 1, "no column"],
    ["Just some words", 1, "Just some words"],
    [SIX.map((_, index) => (index * 7) % 52).join(" "), 1, "52 numbers"],
  ])("refuses %j", (text, line, cause) => {
    expect(refusal(text)).toContain(`deals.txt, line ${line}: `);
    expect(refusal(text)).toContain(cause);
  });
});

const RANK_WORDS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");
const rankWord = (card) => RANK_WORDS["A23456789TJQK".indexOf(card[0])];
const ten = (card) => card[0].replace("T", "10");
const suitFrom = (suits) => (card) => suits.split(" ")["CDHS".indexOf(card[1])];
const suitWord = suitFrom("Clubs Diamonds Hearts Spades");
const SPELLINGS = [
  (card) => card,
  (card) => ten(card) + card[1].toLowerCase(),
  (card) => card[1] + ten(card),
  (card) => `${ten(card)} ${card[1]}`,
  (card) => `${ten(card)}-${card[1]}`,
  (card) => ten(card) + suitFrom("♧ ♢ ♡ ♤")(card),
  (card) => `${ten(card) + suitFrom("♣ ♦ ❤ ♠")(card)}\ufe0f`,
  (card) => suitFrom("♣ ♦ ♥ ♠")(card) + ten(card),
  (card) => `${rankWord(card)} of ${suitWord(card)}`,
  (card) => `${ten(card)}_of_${suitWord(card)}`.toUpperCase(),
  (card) => `'${card}'`,
  (card) => `“${card}”`,
  (card) => `[${card}]`,
];
const SEPARATORS = ["", " ", ",", ", ", ";", "\t", " | ", "/", "-", " - ", ".", ":", " → ", "\u00a0", "\n", "\r\n\r\n"];

describe("cards", () => {
  test("every spelling goes with every separator", () => {
    for (const [index, spell] of SPELLINGS.entries()) {
      for (const separator of SEPARATORS) {
        const cards = dealCards(index);
        const text = cards.map(spell).join(separator);
        expect(read(text), text).toEqual([cards]);
      }
    }
  });

  test.each([
    ["one line", `${a} ${b}`],
    ["rows that run on", inRows([...SIX, ...THIRTY_THREE], 10)],
    ["rows with no gap", `${inRows(SIX, 13, ",")}\n${inRows(THIRTY_THREE, 4)}`],
    ["headings", `Deal 1\n${a}\n\nDeal 2\n${inRows(THIRTY_THREE, 13)}`],
    ["headings with colons", `1:\n${a}\nTuesday:\n${b}`],
    ["headings in words", `First deal\n${a}\n\nSecond deal\n${b}`],
    ["ruled headings", `== Deal 1 ==\n${a}\n--- Deal 2 ---\n${b}`],
    ["times as labels", `2024-01-05 10:30: ${a}\n11:45: ${b}\0`],
    ["labels", `Deal 1: ${a}\nAnn's stock = ${b}.`],
    ["labels with number signs", `#1: ${a}\n#2 ${b}`],
    ["names", `first,${SIX.join()}\nDeal 2 ${b}`],
    ["a numbered list", `1. ${a}\n2. ${b}`],
    ["a column that counts", `0;${SIX.join(";")}\n1;${THIRTY_THREE.join(";")}`],
    ["columns that are numbered", `${SIX.map((_, index) => index + 1)}\n${SIX}\n${THIRTY_THREE}`],
    ["numbered cards", `${SIX.map((card, index) => `${index + 1}. ${card}`).join("\n")}\n${b}`],
    ["comments", `Thursday's cards\n${a} # won\n#${a}\n${b} (lost)`],
    ["quoted lines", `cards\n"${a}"\n"${b}"`],
    ["Python lists", `[${json(SIX)},\n${json(THIRTY_THREE)}]`.replaceAll('"', "'")],
  ])("%s", (_, text) => expect(read(text)).toEqual([SIX, THIRTY_THREE]));

  test("numbers and cards mix, and each deal keeps its line", () => {
    expect(parseDealFile(`Some deals\n7\n\n${inRows(SIX, 26)}\n33 ${b}`, "deals.txt")).toMatchObject({
      deals: [
        { number: 7, line: 2 },
        { cards: SIX, line: 4 },
        { number: 33, line: 6 },
      ],
      titles: [{ text: "Some deals", number: 1 }],
    });
  });

  test.each([
    ["a short deal before a whole one", `${a.slice(0, -3)}\n${b}`, 1, "9S is missing"],
    ["a short deal after a whole one", `${b}\n${a.slice(0, -3)}`, 2, "9S is missing"],
    ["a short deal before a number", `${a.slice(0, -3)}\n33`, 1, "9S is missing"],
    ["short rows", `${inRows(SIX.slice(1), 13)}\n\n${inRows(THIRTY_THREE, 13)}`, 1, "TH is missing"],
    ["a card too many", `${a} 7C\n${b}`, 1, "7C appears twice"],
    ["a card too many at the end", `${b}\n${a} 7C`, 2, "7C appears twice"],
    ["a bad first card", `ZZ${a.slice(2)}\n${b}`, 1, '"ZZ"'],
    ["a bad card among run-together ones", SIX.join("").replace("KC", "KX"), 1, '"KX4S'],
    ["a rank of 1", a.replace("AC", "1C"), 1, '"1C"'],
    ["a card without its suit", a.replace("4D", "4"), 1, '"4"'],
    ["a doubled letter", a.replace("4D", "4DD"), 1, '"4DD"'],
    ["a joker", `Joker ${a}`, 1, '"Joker"'],
    ["a knight", `🂬 ${a}`, 1, "🂬"],
    ["lost suit symbols", SIX.map((card) => `${card[0]}?`).join(" "), 1, "UTF-8"],
    ["text between deals", `${a}\nsevn\n${b}`, 2, '"sevn"'],
    ["a heading above no cards", `${a}\nSecond deal\n33`, 2, '"Second"'],
    ["another deal's number", `33 ${a}`, 1, "33"],
    ["a deal or a heading", `Deal 6\nDeal 33\n${a}`, 2, "Deal 33"],
  ])("refuses %s", (_, text, line, cause) => {
    expect(refusal(text)).toContain(`deals.txt, line ${line}: `);
    expect(refusal(text)).toContain(cause);
  });
});

describe("tables", () => {
  test.each([
    "deal,result,score,states\n6,won,,120\n33,lost,,0\n",
    "states;Result;DEAL \n120;won;6\n;;\n0;lost;33;\n",
    "sep=;\nnote;deal\na;6\nb;33",
    '"Note"\t"Deal no."\n\t"6"\n"b"\t33',
    "\tdeal\n0\t6\n1\t33",
    ",deal\n0,6\n1,33",
    "#,Seed\n1,6\n2,33",
    "Game, Deal, Note\n1, 6, a\n2, 33, b",
    "name,game\nAnn,6\nBob,33",
    'note, deal\n "a, b" , "6" \n"two\nlines ""here""",33',
    'note,deal\n5" cards,6\n#1 of mine,33',
    "Deals;;\nExported;2024-01-05;\nSeed;42;\n\nGroup;;\nNote;Deal;\na;6;\nb;33;",
    "deal,note\n6,lost, sadly\n# 7,gone\n33 # again,b",
    "deal,result\n6,won\ndeal,result\n33,lost",
    'deal,result\n="6",won\n\'33,lost',
    "deal,result\n6.0,won\n3.3e1,lost",
    "| Note | Deal |\n|---|--:|\n| a | 6 |\n| b | 33 |",
    "```csv\ndeal,result\n6,won\n33,lost\n```",
    "Note        Deal\nmy first       6\nthe next      33",
    "deal result states\n6 won 120\n33 lost 0",
    `deal,cards\n6,${a}\n33,`,
    "6,won,,120\n33,unknown,,4000000,standard,9,solver\n",
    " deal | result\n------+--------\n    6 | won\n   33 | lost\n(2 rows)",
    "┌──────┬──────┐\n│ deal │ note │\n├──────┼──────┤\n│ 6    │ a    │\n│ 33   │ b    │\n└──────┴──────┘",
    "| **Deal** | Note |\n|---|---|\n| **6** | a |\n| `33` | b |",
    `deal,card\n${[6, 33].flatMap((deal) => dealCards(deal).map((card) => `${deal},${card}`)).join("\n")}`,
    `deal,cards\n6,${inRows(SIX, 13).replaceAll("\n", "\n,")}\n33,`,
  ])("%j", (text) => expect(read(text)).toEqual([6, 33]));

  test.each([
    ["cards in the deal column", `deal,result,score,states\n${a},won,,120\n${b},lost,,0`],
    ["rows of results without their header", `${a},won,52,\n${b},lost,11,`],
    ["names beside cards", `Deal;Cards\nfirst;${SIX.join(", ")}\nsecond;${b}`],
    ["a count beside cards", `game,deck\n1,"${SIX}"\n2,"${THIRTY_THREE}"`],
    ["cards that spill over", `name,cards\nfirst,${SIX}\nsecond,${THIRTY_THREE}`],
    ["a column a card", `id,${SIX.map((_, index) => `card ${index + 1}`)}\n7,${SIX}\n9,${THIRTY_THREE}`],
    ["a row a card", `draw,card\n${[...SIX, ...THIRTY_THREE].map((card, index) => `${index},${card}`).join("\n")}`],
    ["ranks and suits", `suit;rank\n${[...SIX, ...THIRTY_THREE].map((card) => `${card[1]};${ten(card)}`).join("\n")}`],
  ])("%s", (_, text) => expect(read(text)).toEqual([SIX, THIRTY_THREE]));

  test("a cell holds one number, so its separators can only group digits", () => {
    expect(read('deal;note\n1,234,567;a\n1\u00a0234;b\n"1.234.567";c')).toEqual([1234567, 1234, 1234567]);
  });

  test.each([
    ["deal,result\n1,000,won", 2, "1,000"],
    ["note,deal\na,1,000", 2, "1,000"],
    ["note,deal,score\na,1,6,20", 2, "4 cells"],
    ['deal,result\n"1,000",won', 2, "1,000"],
    ["note;deal\na;6\nb;\nc;33", 3, "nothing in the column"],
    ['note,deal\n"two\nlines",6\n\nb,sevn', 5, "sevn"],
    ["deal,result\n6,won\n#N/A,lost", 3, "#N/A"],
    ["deal,result\n6,won\n#####,lost", 3, "#####"],
    ["deal,result\n6,won\nTotal,1", 3, "Total"],
    ["name,deal\na,6\nb,33\nTotal,39", 4, "row of totals"],
    ["date;name;deal\n;a;6\n;Grand total:;6", 3, "row of totals"],
    ["Title\ndeal,result\n9.0072E+15,won", 3, "9.0072E+15"],
    ['note,deal\n"a,6\n"b",33', 2, "quote"],
    ['note,deal\na,6\n"b,33', 3, "quote"],
    ["deal,seed\n1,6", 1, '"deal" and "seed"'],
    [`deal,cards\n33,${a}`, 2, "not those of deal 33"],
    [`deal,card\n33,${SIX.join("\n33,")}`, 2, "not those of deal 33"],
    [`deal,cards\n6,${a.slice(0, -3)}\n33,9S`, 2, "9S is missing"],
    [`deal,cards\n33,\n6,${a.slice(0, -3)}`, 3, "9S is missing"],
    [`deal,result\n${a.slice(3)},won\n${b},lost`, 2, "TH is missing"],
    ["score  deal  states\n       6     120", 2, "2 cells"],
  ])("refuses %j", (text, line, cause) => {
    expect(refusal(text)).toContain(`deals.txt, line ${line}: `);
    expect(refusal(text)).toContain(cause);
  });
});

describe("JSON", () => {
  const solved = [6, 33].map((deal) => ({ deal: `${deal}`, cards: dealCards(deal), moves: ["d", "TH-1"], states: 7 }));

  test.each([
    ["numbers", "[6,33]"],
    ["strings", '["6", "33",]'],
    ["lines", solved.map((deal) => json(deal)).join("\n")],
    ["indented objects", solved.map((deal) => json(deal, null, 2)).join("\n")],
    ["a list of objects", json(solved, null, 2)],
    ["a list in a field", '{"title": "a [b] \\" c", "seed": 1, "deals": [6, {"deal": 33, "more": {"deal": 7}}]}'],
    ["a title and comments", "My deals\n```json\n// two\n[{deal: 6}, {'seed': 33}] # end\n```"],
  ])("%s", (_, text) => expect(read(text)).toEqual([6, 33]));

  test.each([
    ["lists", json([SIX, THIRTY_THREE], null, 1)],
    ["lists on a line each", `${json(SIX)}\n${json(THIRTY_THREE).replaceAll(",", ", ")}`],
    ["one long list", json([...SIX, ...THIRTY_THREE])],
    ["strings", json([a, b])],
    ["objects", `{"cards": ${json(SIX)}, "deal": null}\n{"cards": "${b}"}`],
    ["escapes", json([SIX, THIRTY_THREE]).replaceAll("H", "\\u2665")],
    ["ranks and suits", json([SIX, THIRTY_THREE].map((cards) => cards.map(([rank, suit]) => ({ rank, suit }))))],
  ])("cards as %s", (_, text) => expect(read(text)).toEqual([SIX, THIRTY_THREE]));

  test("commas between numbers are not thousands separators", () => {
    expect(read("[100,200,300]")).toEqual([100, 200, 300]);
  });

  test.each([
    ["[6,\n9007199254740993]", 2, "9007199254740993"],
    ["[1,000]", 1, "1,000"],
    ["[6, null]", 1, "null"],
    ["[1] 6 33", 1, "out of place"],
    ['{"deal": 6}\n{"deal": "3', 2, "does not close"],
    ['{"deal": 6}\n{"deal": 3', 2, "cut short"],
    ['{"deal": 6, "deal": 33}', 1, "second time"],
    ['{"deal": 1,500}', 1, "out of place"],
    ['{"from": "1", "deals": 100}', 1, 'no "deal"'],
    [`${json(SIX)}\n${json(SIX.with(0, "9S"))}`, 2, "9S appears twice and TH is missing"],
    [json({ deal: "33", cards: SIX }), 1, "not those of deal 33"],
    [`[${json(SIX.slice(1))},\n${json(THIRTY_THREE)}]`, 1, "TH is missing"],
    [`{"deals": ${"[".repeat(50)}`, 1, "levels deep"],
  ])("refuses %j", (text, line, cause) => {
    expect(refusal(text)).toContain(`deals.txt, line ${line}: `);
    expect(refusal(text)).toContain(cause);
  });
});

describe("hostile files", () => {
  test("a line past the limit is refused by its number", () => {
    expect(refusal(`6\n${"7 ".repeat(MAX_LINE_LENGTH)}`)).toMatch(/line 2: .* limit of 1,000,000 characters/);
  });

  test("a million blank lines in a table are passed over", () => {
    expect(read(`deal,result${"\n".repeat(1_000_000)}6,won`)).toEqual([6]);
  });
});
