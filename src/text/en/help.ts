import type { Game, GameId } from '../../engine/games';
import type { Stock } from '../../engine/rules';
import { number, plural } from './format';
import { gameName } from './games';

const stocks: Record<Stock, string> = {
  open: 'The stock’s top card lies face up, and is free. So is the top of the waste. Each pairs with a card on the board, and the two pair with each other, which is easy to miss. Tap the stock to turn its top card onto the waste.',
  closed:
    'Tap the stock to turn a card onto the waste. The top of the waste is free, and pairs with a card on the board.',
  three:
    'Tap the stock to turn three cards onto the waste. You can see all three, but only the top one is free. Take it, and the next is free.',
  threeWastes:
    'Tap the stock to turn one card onto each of the three wastes. All three tops are free. They pair with cards on the board, and with each other.',
  refill:
    'An emptied place is filled from the stock at once. No choice of yours changes the outcome, so take any pair you see.',
  none: 'There is no stock. The other 24 cards lie face up in eight columns of three, and the last card of each column is free. An emptied column stays empty.',
};

const about: Record<GameId, string> = {
  relaxed: 'Relaxed Pyramid is also called Pyramid’s Stones and Pyramid Clear.',
  unlimited: 'Unlimited Pyramid is the game as many people first learn it, with no count kept of the passes.',
  strict:
    'Strict Pyramid is what card books call plain Pyramid. They say that it is rarely won, but with two redeals and an open stock most deals can be.',
  triangle: 'Triangle turns the pyramid over, so the game opens slowly and widens as you go.',
  cheops: 'Cheops drops the sums. Nearly every card has many partners, but you see the stock only once.',
  thirteens: 'Thirteens is the simplest game of the family, and a good way to learn the pairs.',
  giza: 'Giza is Michael Keller’s invention. Nothing is hidden, so a deal can be worked out to its end.',
  kingtut:
    'In King Tut, each card that you take from the waste changes which cards come up on the next pass.',
  apophis: 'In Apophis, a turn buries three cards at once, so look well before you make it.',
};

export const helpText = {
  id: 'help',
  title: 'Help',
  howToPlay: (game: Game): string => `How to play ${gameName(game)}`,
  goals: {
    board: 'Clear the board to win. The stock and waste may be left.',
    pack: 'Remove all 52 cards to win.',
  },
  matches: {
    thirteen:
      'Pick two free cards that add up to 13, or drag one onto the other. A king goes alone, on one tap. Suits never matter.',
    neighbour:
      'Pick two free cards of equal or neighbouring rank, or drag one onto the other. Kings pair like any card, but not with aces. Suits never matter.',
  },
  free: 'A card is free once no card lies on it. It never pairs with a card that covers it.',
  freeWithCover:
    'A card is free once no card lies on it. By your house rule, a free card may also pair with a card that it alone still covers.',
  stocks,
  noRedeal: 'There is no redeal: you go through the stock once.',
  redeal: 'When the stock is empty, tap its place to redeal: the waste comes round again in the same order.',
  redealWastes:
    'When the stock is empty, tap its place to redeal: the third waste comes round first, then the second, then the first.',
  redeals: (count: number): string =>
    count === Infinity
      ? 'Redeal as often as you like.'
      : plural(count, { one: 'You have # redeal.', other: 'You have # redeals.' }),
  about,
  values: 'Card values',
  families: {
    thirteen: 'An ace is 1, a jack 11, a queen 12 and a king 13. These go together:',
    neighbour: 'Each rank pairs with itself and with those beside it in this row:',
  },
  chances: 'Your chances',
  figures: (winnable: number, sensible: number): string =>
    `Of 100 plain shuffles, about ${number(winnable)} can be won, and sensible play wins about ${number(sensible)} at the first try.`,
  luck: (winnable: number): string =>
    `Of 100 plain shuffles, about ${number(winnable)} are won, however you play.`,
  levels:
    'Easy, Medium, Hard and Expert deals can all be won. They differ in how often simulated players win them, seeing only what you see. The levels and the figure for sensible play come from those players, not from people.',
  scoring: 'Scoring',
  points: (pair: number, king: number, win: number): string =>
    `A pair earns ${number(pair)} points, a king ${number(king)} and a win ${number(win)} more. Nothing costs points.`,
  pointsWithoutKings: (pair: number, win: number): string =>
    `A pair earns ${number(pair)} points and a win ${number(win)} more. Nothing costs points.`,
  moves:
    'Every removal, turn and redeal is one move, and undo takes it back with its points. The clock starts at your first move and stands still while you are away.',
  stars:
    'A win earns one star, a second if you used no hint, and a third if you also took at most a tenth more moves than par, the fewest that win the deal.',
  strategy: 'Strategy',
  tips: {
    uncover: 'Of two possible pairs, prefer the one that uncovers more.',
    kings: 'Take kings from the board at once. They help nothing by staying.',
    openStock:
      'Look at the stock’s top card before you turn. It may pair with the waste, and turning ends that chance.',
    lastPartner:
      'Mind the last partner of a buried card. If only one is left within reach, spend it on nothing else.',
    passes:
      'Plan the later passes. The order never changes, so a card that you let by now will come round again.',
    threes:
      'If a pass takes nothing from the waste, the next shows the same cards. Take one to shift all that follow.',
    wastes: 'Pair the wastes with each other when you can. They must be cleared too.',
    onePass: 'The waste empties only from the top. Keep partners on the board for the cards that you bury.',
    allInView:
      'Before you begin, find the cards that lie on their own partners. They need one of the other three.',
  },
  coach: 'The coach',
  coachNote:
    'A hint is the next move of a line that wins. Hints know the order of the stock, so they can see what you cannot. When a game is lost, Review names the move that lost it, says why, and tells you whether you could have known.',
  questions: 'Questions',
  answers: [
    {
      question: 'Is every deal winnable?',
      answer:
        'Every new deal is, unless you choose “Any shuffle”, and so is every daily challenge. A deal from a link or a number comes as it is.',
    },
    {
      question: 'Where did my other game go?',
      answer: 'It is under Continue. A new deal, a link, a daily or another game never throws one away.',
    },
    {
      question: 'What ends a streak?',
      answer:
        'Getting stuck, or asking for a new deal before you win. Going straight back to the deal that you left restores it. Opening another game, a link or a daily costs nothing.',
    },
    {
      question: 'Can I play by other rules?',
      answer:
        'Yes. House rules, under the list of games, change the stock, the redeals and the goal. For the one-pass game of many card books, choose a face-down stock and no redeal.',
    },
    {
      question: 'Where is my data?',
      answer:
        'In this browser and nowhere else. There is no account and no server. To move to another device, export your progress under Statistics and import it there.',
    },
    {
      question: 'Can I play offline?',
      answer:
        'Yes, after one visit. To install the game, choose Install or Add to Home Screen in your browser’s menu.',
    },
  ],
  history: 'A short history',
  historyNote:
    'Pyramid belongs to an old family of patience games in which cards leave in pairs that add up to a fixed number. It was played with real cards long before it became a fixture of computer collections, and it has gathered house rules all the way: more passes, an open stock, a board turned on its point. The Egyptian dress comes from the shape alone; the pharaohs had no playing cards.',
};
