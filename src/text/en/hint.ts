import type { Aim, Hint } from '../../coach/hint';
import type { Card } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import { theRank, theRanks } from './cards';
import { number, plural } from './format';

const take = (cards: readonly Card[]): string => `${cards.length > 1 ? 'Pair' : 'Take'} ${theRanks(cards)}`;
const few = (cards: readonly Card[]): string =>
  cards.length > 2 ? `${number(cards.length)} cards` : theRanks(cards);

function reach({ steps, redeals, cards, partner }: Extract<Aim, { kind: 'reach' }>): string {
  const goal =
    cards.length > 1
      ? `bring ${theRanks(cards)} together`
      : `reach ${theRanks(cards)}${partner ? `, for ${theRank(partner)}` : ''}`;
  if (redeals === 0) return `Turn ${plural(steps, { one: 'once', other: '# times' })} to ${goal}.`;
  if (steps === 1) return `Redeal to ${goal}.`;
  return `Go round the stock (${number(steps)} moves) to ${goal}.`;
}

/** A move and what it achieves. */
function advice(move: Move, aim: Aim): string {
  const action = take(cardsOf(move));
  switch (aim.kind) {
    case 'win':
      return `${action} to win.`;
    case 'frees':
      return `${action}: it frees ${few(aim.cards)}.`;
    case 'brings':
      return `${action}: it brings up ${theRanks(aim.cards)}, needed next.`;
    case 'loosens':
      return `${action}: it is a step towards freeing ${few(aim.cards)}.`;
    case 'clears':
      return `${action}: it leaves less on the board.`;
    case 'empties':
      return `${action}: the piles must be emptied too.`;
    case 'thins':
      return `${action}: it clears the way to other cards in the piles.`;
    case 'reach':
      return reach(aim);
    case 'look':
      return move.kind === 'redeal' ? 'Redeal to look for a match.' : 'Turn the stock to look for a match.';
  }
}

function sentence(hint: Hint): string {
  switch (hint.kind) {
    case 'sure':
      return advice(hint.move, hint.aim);
    case 'guess':
      return `Not sure that this wins. ${advice(hint.move, hint.aim)}`;
    case 'lost':
      return 'This game cannot be won from here.';
    case 'dead-end':
      return 'No pass can remove another card.';
  }
}

export const hintText = {
  id: 'hint',
  advice,
  hint: sentence,
};
