import { plural, t } from '@lingui/core/macro';
import type { Aim, Hint } from '../coach/hint';
import type { Card } from '../engine/cards';
import { cardsOf, type Move } from '../engine/moves';
import { theRank, theRanks } from './cards';

const few = (cards: readonly Card[]): string =>
  cards.length > 2
    ? plural({ count: cards.length }, { one: '# card', other: '# cards' })
    : theRanks(cards, 'object');

function goalOf({ cards: wanted, partner }: Extract<Aim, { kind: 'reach' }>): string {
  const cards = theRanks(wanted, 'object');
  if (wanted.length > 1) return t`bring ${cards} together`;
  return partner ? t`reach ${cards}, for ${{ partner: theRank(partner, 'object') }}` : t`reach ${cards}`;
}

/** A move and what it achieves. */
export function describeAdvice(move: Move, aim: Aim): string {
  const taken = cardsOf(move);
  const action = plural(
    { count: taken.length },
    {
      one: `Take ${{ cards: theRanks(taken, 'object') }}`,
      other: `Pair ${{ cards: theRanks(taken, 'object') }}`,
    },
  );
  switch (aim.kind) {
    case 'win':
      return t`${action} to win.`;
    case 'frees':
      return t`${action}: it frees ${{ cards: few(aim.cards) }}.`;
    case 'brings':
      return t`${action}: it brings up ${{ cards: theRanks(aim.cards, 'object') }}, needed next.`;
    case 'loosens':
      return t`${action}: it is a step towards freeing ${{ cards: few(aim.cards) }}.`;
    case 'clears':
      return t`${action}: it leaves less on the board.`;
    case 'empties':
      return t`${action}: the piles must be emptied too.`;
    case 'thins':
      return t`${action}: it clears the way to other cards in the piles.`;
    case 'reach': {
      const [steps, goal] = [aim.steps, goalOf(aim)];
      if (aim.redeals === 0) return t`Turn ${plural(steps, { one: 'once', other: '# times' })} to ${goal}.`;
      return steps === 1 ? t`Redeal to ${goal}.` : t`Go round the stock (${steps} moves) to ${goal}.`;
    }
    case 'look':
      return move.kind === 'redeal' ? t`Redeal to look for a match.` : t`Turn the stock to look for a match.`;
  }
}

export function describeHint(hint: Hint): string {
  switch (hint.kind) {
    case 'sure':
      return describeAdvice(hint.move, hint.aim);
    case 'guess':
      return t`Not sure that this wins. ${{ advice: describeAdvice(hint.move, hint.aim) }}`;
    case 'lost':
      return t`This game cannot be won from here.`;
    case 'dead-end':
      return t`Going through the stock again won’t help.`;
  }
}
