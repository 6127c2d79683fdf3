/** Hints, and the remedy for a losing move. */
import { plural, t } from '@lingui/core/macro';
import type { Advice, Aim, Hint } from '../coach/hint';
import { needsSuit } from '../coach/naming';
import type { Remedy } from '../coach/remedy';
import type { Card } from '../engine/cards';
import type { Position } from '../engine/position';
import { cardsIn, type RunMove } from '../play/run';
import { theCard, theRank } from './cards';
import { and, sentences } from './format';

/** Cards as the object of a sentence. */
export type Name = (...cards: readonly Card[]) => string;

/** By its rank alone, unless that could mean another card. */
export const nameIn =
  (position: Position, pilesOpen = false): Name =>
  (...cards) =>
    and(cards.map((card) => (needsSuit(position, card, pilesOpen) ? theCard : theRank)(card, 'object')));

/** A hint has little room, so several cards are counted. */
const few = (cards: readonly Card[], name: Name): string =>
  cards.length > 1 ? plural({ count: cards.length }, { one: '# card', other: '# cards' }) : name(...cards);

function describeReach({ steps, redeals, ...aim }: Extract<Aim, { kind: 'reach' }>, name: Name): string {
  const cards = name(...aim.cards);
  const turn =
    redeals === 0
      ? plural(steps, { 1: 'Turn once', 2: 'Turn twice', other: 'Turn # times' })
      : plural(steps, { 1: 'Redeal', other: 'Go round the stock (# moves)' });
  if (aim.cards.length > 1) return t`${turn}, then pair ${cards}.`;
  return aim.partner
    ? t`${turn}, then pair ${cards} with ${{ partner: name(aim.partner) }}.`
    : t`${turn} to reach ${cards}.`;
}

/** A move and what it achieves. */
function describeAdvice({ move, aim }: Advice, name: Name): string {
  const taken = cardsIn(move);
  const action = plural(
    { count: taken.length },
    {
      one: `Take ${{ cards: name(...taken) }}`,
      other: `Pair ${{ cards: name(...taken) }}`,
    },
  );
  switch (aim.kind) {
    case 'win':
      return t`${action} to win.`;
    case 'meets':
      return t`${action} to meet the goal.`;
    case 'counts':
      return t`${action}: it counts towards the goal.`;
    case 'row':
      return t`${action}: it empties a row, for ${{ points: aim.points }} points.`;
    case 'refills':
      return t`${action}: it makes room for new cards.`;
    case 'next':
      return t`Go on to the next board.`;
    case 'frees':
      return t`${action}: it frees ${{ cards: few(aim.cards, name) }}.`;
    case 'brings':
      return t`${action}: it brings up ${{ cards: name(...aim.cards) }}, needed next.`;
    case 'loosens':
      return t`${action}: it is a step towards freeing ${{ cards: few(aim.cards, name) }}.`;
    case 'clears':
      return t`${action}: it leaves less on the board.`;
    case 'empties':
      return t`${action}: the piles must be emptied too.`;
    case 'thins':
      return t`${action}: it clears the way to other cards in the piles.`;
    case 'reach':
      return describeReach(aim, name);
    case 'look':
      return move.kind === 'redeal' ? t`Redeal to look for a match.` : t`Turn the stock to look for a match.`;
  }
}

export function describeHint(hint: Hint, name: Name): string {
  switch (hint.kind) {
    case 'sure':
      return describeAdvice(hint, name);
    case 'guess':
      return t`Not sure that this wins. ${{ advice: describeAdvice(hint, name) }}`;
    case 'lost':
      return t`This game cannot be won from here.`;
    case 'dead-end':
      return t`Going through the stock again won’t help.`;
  }
}

/** What to do in place of the move that `lost`. */
export function describeRemedy(remedy: Remedy, lost: RunMove, name: Name): string {
  const { move, aim, contrast } = remedy;
  const repeats = aim.kind === 'reach' && aim.partner === contrast?.card;
  const advice = describeAdvice({ move, aim: repeats ? { ...aim, partner: null } : aim }, name);
  if (!contrast) {
    if (lost.kind === 'next') return sentences(t`Stay on this board.`, advice);
    return sentences(lost.kind === 'remove' ? t`Leave that move for now.` : t`Let the stock wait.`, advice);
  }
  const [card, partner] = [name(contrast.card), name(contrast.partner)];
  return contrast.kind === 'swap'
    ? t`Use ${card} on ${partner} instead.`
    : sentences(t`Save ${card} for ${partner}.`, advice);
}

/** `pairing the 6 and the 7 of spades`. */
export function doing(move: RunMove, name: Name): string {
  if (move.kind === 'next') return t`going on to the next board`;
  if (move.kind !== 'remove') return move.kind === 'turn' ? t`turning the stock` : t`redealing`;
  const cards = name(...move.cards);
  return move.cards.length > 1 ? t`pairing ${cards}` : t`taking ${cards}`;
}
