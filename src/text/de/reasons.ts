/** Why a position is lost. Each sentence may say only what its `Reason` proves. */
import type { Reason } from '../../coach/reasons/reason';
import { rankOf, type Card, type Rank } from '../../engine/cards';
import { cardsOf } from '../../engine/moves';
import type { reasonText as english } from '../en/reasons';
import { article, genderOf, inWords, ofRank, rankName, rankPlural, theCard, theCards } from './cards';
import { and, capital, plural } from './format';

type Stranded = Extract<Reason, { kind: 'stranded' }>;

function sharedRank(cards: readonly Card[]): Rank | undefined {
  const [rank, other] = new Set(cards.map(rankOf));
  return other ? undefined : rank;
}

const partners = (count: number): string => (count === 1 ? 'ein Partner' : `${inWords(count)} Partner`);

function counted(cards: readonly Card[], mixed: string): string {
  const rank = sharedRank(cards);
  return rank ? ofRank(cards.length, rank) : mixed;
}

function whereTheyLie({ card, under, over }: Stranded): string {
  const all = [...under, ...over];
  const rank = sharedRank(all);
  const place = over.length === 0 ? 'unter' : under.length === 0 ? 'auf' : 'auf oder unter';
  const who =
    rank && all.length === 1
      ? `${article(rank)} übrige ${rankName(rank)} liegt`
      : `die übrigen ${rank ? rankPlural(rank) : 'Partner'} liegen`;
  return `${who} ${place} ${genderOf(rankOf(card)) === 'f' ? 'ihr' : 'ihm'}`;
}

const NEVER_MEET = 'und ohne Wenden treffen sich zwei Karten der Ablage nie';

/** A main clause, with no word of the move that led to it. */
function state(reason: Reason): string {
  switch (reason.kind) {
    case 'stranded':
      return reason.under.length + reason.over.length === 0
        ? `${theCard(reason.card)} hat keinen Partner mehr`
        : `${theCard(reason.card)} erreicht keinen Partner, denn ${whereTheyLie(reason)}`;
    case 'short':
      return `${counted(reason.cards, `${inWords(reason.cards.length)} Karten`)} brauchen je einen Partner, doch dafür ${reason.partners.length === 1 ? 'kommt' : 'kommen'} nur ${counted(reason.partners, partners(reason.partners.length))} infrage`;
    case 'deadlock':
      return `${theCards(reason.cards)} warten aufeinander, denn jeder mögliche Partner einer dieser Karten liegt unter einer anderen von ihnen`;
    case 'buried':
      return reason.cards.length === 1
        ? `${theCard(reason.cards[0]!)} hat außerhalb der Ablage keinen Partner mehr, ${NEVER_MEET}`
        : `auf ${inWords(reason.cards.length)} Karten in der Ablage ${reason.partners.length === 1 ? 'kommt' : 'kommen'} nur ${partners(reason.partners.length)} außerhalb, ${NEVER_MEET}`;
    case 'odd':
      return `die Zahl der übrigen ${reason.from === reason.to ? rankPlural(reason.from) : `Karten von ${rankName(reason.from)} bis ${rankName(reason.to)}`} ist ungerade, und für die letzte Karte fehlt ein benachbarter Wert`;
    case 'tangle':
      return `die ${and(reason.ranks.map(rankPlural))} auf dem Spielfeld blockieren einander, keine Zugfolge räumt sie alle ab`;
    case 'unreachable':
      return `${theCard(reason.card)} lässt sich nie entfernen, denn in keiner Zugfolge ist diese Karte zugleich mit einem Partner frei`;
    case 'late':
      return `die nötigen Karten kommen in der falschen Reihenfolge, zum Sieg ${reason.more > 1 ? 'fehlen dir mehrere Runden' : 'fehlt dir eine Runde'} durch den Stapel`;
    case 'out-of-step':
      return 'die nötigen Karten kommen nicht nach oben; einzeln gezogen würden sie zum Sieg führen';
    case 'stuck':
      return `der beste ${reason.proved ? '' : 'gefundene '}Weg endet mit ${plural(reason.cards.length, { one: '# übrigen Karte', other: '# übrigen Karten' })}`;
  }
}

function lastPartner(reason: Stranded, spent: Card): string {
  const rank = rankOf(spent);
  const that = { m: 'Dieser', f: 'Diese', n: 'Dieses' }[genderOf(rank)];
  const loss = `${that} ${rankName(rank)} war der letzte mögliche Partner für ${theCard(reason.card, 'accusative')}`;
  return reason.under.length + reason.over.length === 0 ? `${loss}.` : `${loss}; ${whereTheyLie(reason)}.`;
}

export const reasonText: typeof english = {
  id: 'reasons',
  cost(reason, move) {
    const spent = reason.kind === 'stranded' && reason.spent;
    if (spent) return lastPartner(reason, spent);
    const removal = cardsOf(move).length > 1 ? 'diesem Paar' : 'diesem Zug';
    const after = { remove: removal, turn: 'dem Ziehen', redeal: 'dem Wenden' }[move.kind];
    return `Nach ${after} gilt: ${capital(state(reason))}.`;
  },
  never: (reason) => `${capital(state(reason))}.`,
};
