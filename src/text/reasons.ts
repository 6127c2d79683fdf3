/** Why a position is lost. Each sentence may say only what its `Reason` proves. */
import { plural, select, t } from '@lingui/core/macro';
import type { Reason } from '../coach/reasons/reason';
import { rankOf, type Card, type Rank } from '../engine/cards';
import { cardsIn, type RunMove } from '../play/run';
import { ofRank, rankNoun, rankPlural, theCard, theCards } from './cards';
import { and, capital, sentences } from './format';
import { gatheringWords } from './goals';

type Of<Kind> = Extract<Reason, { kind: Kind }>;

function sharedRank(cards: readonly Card[]): Rank | undefined {
  const [rank, other] = new Set(cards.map(rankOf));
  return other ? undefined : rank;
}

const partnerCount = (count: number): string =>
  plural(count, { 1: 'one partner', 2: 'two partners', 3: 'three partners', other: '# partners' });

function theRemaining(cards: readonly Card[]): string {
  const rank = sharedRank(cards);
  if (!rank) return t`the remaining partners`;
  const [count, noun, nouns] = [cards.length, rankNoun(rank), rankPlural(rank)];
  return select(rank, {
    other: plural(count, { one: `the remaining ${noun}`, other: `the remaining ${nouns}` }),
  });
}

function whereTheyLie({ card, under, over }: Of<'stranded'>): string {
  const [rank, count, partners] = [
    rankOf(card),
    under.length + over.length,
    theRemaining([...under, ...over]),
  ];
  const side = over.length === 0 ? 'under' : under.length === 0 ? 'over' : 'both';
  return select(rank, {
    other: select(side, {
      under: plural(count, { one: `${partners} is covered by it`, other: `${partners} are covered by it` }),
      over: plural(count, { one: `${partners} covers it`, other: `${partners} cover it` }),
      other: `${partners} cover it or are covered by it`,
    }),
  });
}

function short({ cards: needy, partners: few }: Of<'short'>): string {
  const [count, rank] = [few.length, sharedRank(few)];
  const cards = ofRank(needy.length, rankOf(needy[0]!));
  const partners = rank ? ofRank(count, rank) : partnerCount(count);
  return plural(count, { other: `${cards} need a partner each, and only ${partners} can ever reach them` });
}

function buried({ cards: waiting, partners: outside }: Of<'buried'>): string {
  const count = outside.length;
  const cards = plural(
    { count: waiting.length },
    { 2: 'two cards', 3: 'three cards', 4: 'four cards', other: '# cards' },
  );
  const lack =
    waiting.length === 1
      ? t`${{ card: theCard(waiting[0]!, 'subject') }} has no partner left outside the waste`
      : plural(count, {
          0: `${cards} in the waste have no partner outside it`,
          other: `${cards} in the waste have only ${{ partners: partnerCount(count) }} outside it`,
        });
  return t`${lack}, and with no redeal two waste cards never meet`;
}

function blocked({ card, kept, by, usedUp }: Of<'blocked'>): string {
  const held = [...new Set(by)].map((blocker) => {
    const partners = kept.filter((_, at) => by[at] === blocker);
    return t`${{ blocker: theCard(blocker, 'subject') }} blocks ${{ partners: theCards(partners, 'object') }}`;
  });
  const cards = theCards(usedUp, 'subject');
  const gone = plural(
    { count: usedUp.length },
    { one: `${cards} is used up before it comes free`, other: `${cards} are used up before it comes free` },
  );
  const cause = (usedUp.length > 0 ? [...held, gone] : held).reduce(
    (first, second) => t`${first}, and ${second}`,
  );
  return t`${{ card: theCard(card, 'subject') }} can never go: ${cause}`;
}

const tooFew = ({ goal, most }: Of<'too-few'>): string =>
  most === null ? t`the goal is out of reach` : gatheringWords(goal).tooFew(goal.target, most);

/** The state of things, with no word of the move that led to it. */
function state(reason: Reason): string {
  switch (reason.kind) {
    case 'stranded': {
      const card = theCard(reason.card, 'subject');
      return reason.under.length + reason.over.length === 0
        ? t`${card} has no partner left`
        : t`${card} can meet no partner: ${{ where: whereTheyLie(reason) }}`;
    }
    case 'short':
      return short(reason);
    case 'deadlock':
      return t`${{ cards: theCards(reason.cards, 'subject') }} wait for each other: every card that could take one of them is covered by another`;
    case 'buried':
      return buried(reason);
    case 'odd':
      return reason.from === reason.to
        ? select(
            { rank: reason.from },
            {
              other: `an odd number of ${{ nouns: rankPlural(reason.from) }} is left, with no neighbouring rank to take the last`,
            },
          )
        : t`an odd number of cards from ${{ from: rankNoun(reason.from) }} to ${{ to: rankNoun(reason.to) }} is left, with no neighbouring rank to take the last`;
    case 'tangle': {
      const ranks = and(
        reason.ranks.map((rank) => select(rank, { other: `the ${{ nouns: rankPlural(rank) }}` })),
      );
      return t`${ranks} on the board lie in each other’s way: no order of moves clears them all`;
    }
    case 'unreachable':
      return select(
        { rank: rankOf(reason.card) },
        {
          other: `${{ card: theCard(reason.card, 'subject') }} can never go: no order of moves has it free together with a partner`,
        },
      );
    case 'blocked':
      return blocked(reason);
    case 'early':
      return t`the piles are in the wrong order: ${{ card: theCard(reason.card, 'subject') }} comes too early for a win that pairs it with ${{ partner: theCard(reason.partner, 'object') }}`;
    case 'too-few':
      return tooFew(reason);
    case 'too-slow': {
      const { fewest, left } = reason;
      return fewest === null
        ? t`the goal is out of reach`
        : t`a win takes ${plural(fewest, { one: '# more move', other: '# more moves' })}, and the goal allows ${left}`;
    }
    case 'late':
      return t`the cards you need come up in the wrong order: a win would take ${plural({ more: reason.more }, { one: 'one more pass', other: 'more passes' })} through the stock than you have`;
    case 'out-of-step':
      return t`the cards you need do not come to the top: turned one at a time, they would win`;
    case 'stuck': {
      const count = reason.cards.length;
      return reason.proved
        ? t`the best play gets stuck with ${plural(count, { one: '# card', other: '# cards' })} to go`
        : t`the best play found gets stuck with ${plural(count, { one: '# card', other: '# cards' })} to go`;
    }
  }
}

function lastPartner(reason: Of<'stranded'>, spent: Card): string {
  const others = [...reason.under, ...reason.over];
  const rank = rankOf(spent);
  const [noun, card] = [rankNoun(rank), theCard(reason.card, 'object')];
  const loss = others.every((other) => rankOf(other) === rank)
    ? select(rank, { other: `That ${noun} was the last one that could take ${card}` })
    : select(rank, { other: `That ${noun} was the last card that could take ${card}` });
  return others.length === 0 ? t`${{ clauses: loss }}.` : t`${loss}; ${{ where: whereTheyLie(reason) }}.`;
}

/** Why a deal or position cannot be won. */
export function describeReason(reason: Reason): string {
  const cause = reason.kind === 'too-few' && reason.cause && describeReason(reason.cause);
  return sentences(cause, t`${{ clauses: capital(state(reason)) }}.`);
}

/** What `move` cost. */
export function describeCost(reason: Reason, move: RunMove): string {
  if (reason.kind === 'too-few' && reason.cause)
    return sentences(describeCost(reason.cause, move), describeReason({ ...reason, cause: null }));
  if (reason.kind === 'stranded' && reason.spent) return lastPartner(reason, reason.spent);
  const kind = cardsIn(move).length > 1 ? 'pair' : move.kind;
  return t`After that ${select(kind, { pair: 'pair', turn: 'turn', redeal: 'redeal', other: 'move' })}, ${{ state: state(reason) }}.`;
}

/** What a move that is not yet made would do. */
export const describeWarning = (reason: Reason): string =>
  t`Careful: after that move ${{ state: state(reason) }}.`;
