/** The lessons. A lesson's numbered texts follow its draws. */
export const LESSON_TEXTS = {
  lessonsAbout: "Each takes under a minute. Your own game waits for you.",
  lessonTitle: "Lesson {number} of {count}: {name}",
  lessonAgain: "Try again",
  lessonNext: "Next lesson",
  lessonSkip: "Skip",
  lessonLeave: "Leave",
  lessonFinish: "Play",
  lessonDone: "Well done!",
  lessonWrong: "Not quite.",
  lessonHow: "To move a card, drag it, or tap it and then a pile.",
  lessonNoFit:
    "No pile was empty, and this card fits nowhere. Now it is too late to move: undo, and free a pile first.",
  lessonExtraDraw: "This step needs no draw. Undo, and move the cards that are on the piles.",

  lessonBuild: "Build down",
  lessonBuild1: "To win, fit all 52 cards on the piles. Tap the stock, the face-down pack, to draw the first one.",
  lessonBuild2: "A card goes on one that is one rank higher, of any suit. Put the 8 on the 9.",
  lessonBuild3: "A card that fits nowhere loses the game, so keep a pile empty when you can. Then draw again.",
  lessonBuild4: "Nothing is higher than a king, but any card may fill an empty pile. Put it there.",
  lessonBuildFull: "The 8 took the only empty pile, which the next card may need. Move it onto the 9.",
  lessonBuildDone: "Build down where you can, and save the empty piles for cards that need them.",

  lessonSpace: "Free a pile",
  lessonSpace1:
    "No pile is empty, so most cards would lose. Between draws you may move top cards. Free a pile, then draw.",
  lessonSpaceFree: "A pile is empty now, so any card fits. Draw.",
  lessonSpace2: "This card would have lost the game. Now it has a place.",
  lessonSpaceDone: "An empty pile makes the next draw safe, whatever comes.",

  lessonCarry: "Carry a run",
  lessonCarry1:
    "Only one card moves at a time. Park the 5 and the 6 on the empty piles, put the 7 on the 8, and bring them back.",
  lessonCarryDone: "That is the trick that wins games: two empty piles have become three.",

  lessonShort: "Keep it short",
  lessonShort1:
    "A king's pile never has to move, but the lone 9 will. Place three cards so that you can still free a pile afterwards.",
  lessonShort2: "Now move cards until a pile is free.",
  lessonShortDone: "Load the piles that will stay, and keep short the ones that will have to move.",
  lessonShortWrong:
    "The 9 is buried, with no room left to dig it out. Undo, and put the 8 and the 7 on the king's pile.",
  lessonShortFull:
    "The 8 took the only empty pile, and the 7 will pin it there. Undo, and put the 8 on the king's pile.",

  lessonOdds: "Read the odds",
  lessonOdds1:
    "The red ranks fit nowhere, and each notch is a card still to come. Draw three cards, but only while no rank is red.",
  lessonOddsDone: "Look at the odds before every draw, and gamble only when you must. You are ready to play.",
  lessonOddsWrong: "Some ranks were red, so that draw was a gamble. Free a pile first, and any card fits.",
};
