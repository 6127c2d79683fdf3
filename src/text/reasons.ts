/** Why a position is lost. Each sentence may say only what its `Reason` proves. */
import { plural, select, t } from '@lingui/core/macro';
import type { Reason } from '../coach/reasons/reason';
import { rankOf, type Card, type Rank } from '../engine/cards';
import type { RunMove } from '../play/run';
import { ofRank, rankNoun, rankPlural, theCard, theCards, theRank } from './cards';
import { and, capital, sentences } from './format';
import { gatheringWords } from './goals';

type Of<Kind> = Extract<Reason, { kind: Kind }>;

function sharedRank(cards: readonly Card[]): Rank | undefined {
  const [rank, other] = new Set(cards.map(rankOf));
  return other ? undefined : rank;
}

const partnerCount = (count: number): string =>
  plural(count, { 1: 'one partner', 2: 'two partners', 3: 'three partners', other: '# partners' });

const cardCount = (count: number): string =>
  plural(count, { 2: 'two cards', 3: 'three cards', 4: 'four cards', other: '# cards' });

const allOfRank = (rank: Rank): string => select(rank, { other: `the ${{ nouns: rankPlural(rank) }}` });

/** Where the partners of a stranded card lie. The words say "cover", since a card under another is above it on screen. */
const sideOf = ({ under, over }: Of<'stranded'>): string =>
  over.length === 0 ? 'under' : under.length === 0 ? 'over' : 'both';

const neverPaired = (card: Card, cause: string): string =>
  t`${{ card: theCard(card, 'subject') }} can never be paired: ${cause}`;

function stranded(reason: Of<'stranded'>): string {
  const [side, count] = [sideOf(reason), reason.under.length + reason.over.length];
  if (count === 0) return t`${{ card: theCard(reason.card, 'subject') }} has no partner left`;
  return neverPaired(
    reason.card,
    select(side, {
      under: plural(count, { one: 'it covers its last partner', other: 'it covers all its partners' }),
      over: plural(count, { one: 'its last partner covers it', other: 'all its partners cover it' }),
      other: 'each partner covers it or is covered by it',
    }),
  );
}

function short({ cards: needy, partners: few }: Of<'short'>): string {
  const [count, rank] = [few.length, sharedRank(few)];
  const cards = ofRank(needy.length, rankOf(needy[0]!));
  const partners = rank ? ofRank(count, rank) : partnerCount(count);
  return plural(count, { other: `${cards} need a partner each, and only ${partners} can ever reach them` });
}

function buried({ cards: waiting, partners: outside }: Of<'buried'>): string {
  const count = outside.length;
  const cards = cardCount(waiting.length);
  const lack =
    waiting.length === 1
      ? t`${{ card: theCard(waiting[0]!, 'subject') }} has no partner left outside the waste`
      : plural(count, {
          0: `${cards} in the waste have no partner elsewhere`,
          other: `${cards} in the waste have only ${{ partners: partnerCount(count) }} elsewhere`,
        });
  return t`${lack}, and there is no redeal`;
}

/** The table marks the partners, so at most one other card is named. */
function blocked({ card, by, usedUp }: Of<'blocked'>): string {
  if (usedUp.length > 0) return neverPaired(card, t`its partners are blocked or used up first`);
  const [blocker, second] = new Set(by);
  return blocker && !second
    ? t`${{ card: theCard(card, 'subject') }} can never reach a partner: ${{ blocker: theCard(blocker, 'subject') }} is in the way`
    : neverPaired(card, t`other cards always block its partners`);
}

const tooFew = ({ goal, most }: Of<'too-few'>): string =>
  most === null ? t`the goal is out of reach` : gatheringWords(goal).tooFew(goal.target, most);

/** The state of things, with no word of the move that led to it. */
function state(reason: Reason): string {
  switch (reason.kind) {
    case 'stranded':
      return stranded(reason);
    case 'short':
      return short(reason);
    case 'deadlock': {
      const count = reason.cards.length;
      const cards = count > 2 ? cardCount(count) : theCards(reason.cards, 'subject');
      return t`${cards} are stuck: they cover each other’s partners`;
    }
    case 'buried':
      return buried(reason);
    case 'odd': {
      const [from, to] = [rankNoun(reason.from), rankNoun(reason.to)];
      const cards = from === to ? allOfRank(reason.from) : t`the cards from ${from} to ${to}`;
      return t`${cards} can only pair with each other, and one will be left over`;
    }
    case 'tangle':
      return t`${{ ranks: and(reason.ranks.map(allOfRank)) }} block each other: they cannot all be paired`;
    case 'unreachable':
      return neverPaired(reason.card, t`it is never free together with a partner`);
    case 'blocked':
      return blocked(reason);
    case 'early':
      return t`${{ card: theCard(reason.card, 'subject') }} comes up too early: you could win if it came last`;
    case 'too-few':
      return tooFew(reason);
    case 'too-slow': {
      const { fewest, left } = reason;
      return fewest === null
        ? t`the goal is out of reach`
        : t`a win takes ${plural(fewest, { one: '# more move', other: '# more moves' })}, and the goal allows ${left}`;
    }
    case 'late':
      return t`the cards come up in the wrong order: you could win with ${plural({ more: reason.more }, { one: 'one more redeal', other: '# more redeals' })}`;
    case 'out-of-step':
      return t`turning three at a time skips the cards you need`;
    case 'stuck': {
      const count = reason.cards.length;
      return reason.proved
        ? t`every way to play gets stuck, with at least ${plural(count, { one: '# card', other: '# cards' })} left`
        : t`every way to play gets stuck`;
    }
  }
}

const sentence = (clauses: string): string => t`${{ clauses: capital(clauses) }}.`;
const afterThat = (reason: Reason): string => t`After that, ${{ state: state(reason) }}.`;

function needs(card: Card, spent: Card): string {
  const rank = rankOf(spent);
  return sentence(
    select(rank, { other: `${{ card: theCard(card, 'subject') }} needs that ${{ noun: rankNoun(rank) }}` }),
  );
}

/** Why no partner but `spent` will do. The card is named again, since "it" could be either of the two. */
function noOther(reason: Of<'stranded'>, spent: Card): string {
  const [side, count] = [sideOf(reason), reason.under.length + reason.over.length];
  if (count === 0) return t`No other partner is left.`;
  const card = (rankOf(spent) === rankOf(reason.card) ? theCard : theRank)(reason.card, 'subject');
  return sentence(
    select(side, {
      under: plural(count, {
        one: `${card} covers its only other partner`,
        other: `${card} covers its other partners`,
      }),
      over: plural(count, {
        one: `${card} is covered by its only other partner`,
        other: `${card} is covered by its other partners`,
      }),
      other: `${card} covers or is covered by its other partners`,
    }),
  );
}

/** Where there is no room to say why no other partner will do. */
const shortCost = (reason: Reason): string =>
  reason.kind === 'stranded' && reason.spent ? needs(reason.card, reason.spent) : afterThat(reason);

const outOfReach = (): string => sentence(t`the goal is out of reach`);

/** Why a deal or position cannot be won. */
export const describeReason = (reason: Reason): string =>
  reason.kind === 'too-few' && reason.cause
    ? sentences(describeReason(reason.cause), outOfReach())
    : sentence(state(reason));

/** What `move` cost. */
export function describeCost(reason: Reason, move: RunMove): string {
  if (reason.kind === 'too-few' && reason.cause)
    return move.kind === 'next'
      ? t`On the next board, ${{ state: state(reason.cause) }}.`
      : sentences(shortCost(reason.cause), outOfReach());
  return reason.kind === 'stranded' && reason.spent
    ? sentences(needs(reason.card, reason.spent), noOther(reason, reason.spent))
    : afterThat(reason);
}

/** What a move that is not yet made would do. */
export const describeWarning = (reason: Reason): string => sentences(t`Careful!`, shortCost(reason));
