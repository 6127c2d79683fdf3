import { GAME_NAMES } from '../../text/words';
import { boardOf } from '../../engine/rules';
import type { ReactElement } from 'react';
import type { Game } from '../../engine/games';
import { families } from '../../coach/cardsLeft';
import { counted, rankIndex } from '../../text/words';
import styles from './Help.module.css';

const STOCKS: Record<string, string> = {
  open: 'The stock’s top card lies face up beside it, and is free. So is the top of the waste. Each pairs with a card on the board, and the two pair with each other, which is easy to miss. Tap the face-down pile to turn its top card onto the waste.',
  closed:
    'Tap the stock to turn a card onto the waste. The top of the waste is free, and pairs with a card on the board.',
  refill:
    'An emptied place is filled from the stock at once. No choice of yours changes the outcome, so take any pair you see.',
};

function redeals({ rules: { stock, redeals: count } }: Game): string | null {
  if (stock === 'refill') return null;
  if (count === 0) return 'There is no redeal: you go through the stock once.';
  const limit = count === Infinity ? 'Redeal as often as you like.' : `You have ${counted(count, 'redeal')}.`;
  return `When the stock is empty, tap its place to redeal: the waste comes round again in the same order. ${limit}`;
}

/** Written from the game's fields, so that it cannot disagree with the rules. */
export function HowToPlay({ game }: { game: Game }): ReactElement {
  const toThirteen = game.rules.match === 'thirteen';
  const rules = [
    game.rules.goal === 'board'
      ? 'Clear the board to win. The stock and waste may be left.'
      : 'Remove all 52 cards to win.',
    toThirteen
      ? 'Pick two free cards that add up to 13, or drag one onto the other. A king goes alone, on one tap. Suits never matter.'
      : 'Pick two free cards of equal or neighbouring rank, or drag one onto the other. Kings pair like any card, but not with aces. Suits never matter.',
    boardOf(game.rules).slots[0]!.coveredBy.length > 0 &&
      'A card is free once no card lies on it. It never pairs with a card that covers it.',
    STOCKS[game.rules.stock],
    redeals(game),
  ];
  return (
    <>
      <h3>How to play {GAME_NAMES[game.id]}</h3>
      <ul className={styles.list}>{rules.map((rule) => rule && <li key={rule}>{rule}</li>)}</ul>
      <h3>Card values</h3>
      <p>
        An ace is 1, a jack 11, a queen 12 and a king 13.{' '}
        {toThirteen ? 'These go together:' : 'Each rank pairs with itself and those beside it:'}
      </p>
      <ul className={styles.families}>
        {families(game.rules).map((ranks) => (
          <li key={ranks[0]}>{ranks.map(rankIndex).join(' + ')}</li>
        ))}
      </ul>
    </>
  );
}
