/** Why a position is lost. Each sentence may say only what its `Reason` proves. */
import type { Reason } from '../../coach/reasons/reason';
import { rankOf, type Card, type Rank } from '../../engine/cards';
import { cardsOf } from '../../engine/moves';
import type { reasonText as english } from '../en/reasons';
import { agree, inWords, ofPlural, ofRank, rankName, rankPlural, the, theCard, theCards } from './cards';
import { and, capital, plural } from './format';

type Stranded = Extract<Reason, { kind: 'stranded' }>;

function sharedRank(cards: readonly Card[]): Rank | undefined {
  const [rank, other] = new Set(cards.map(rankOf));
  return other ? undefined : rank;
}

const partners = (count: number): string => `${inWords(count)} partenaire${count > 1 ? 's' : ''}`;
/** `qu’un`, `que deux`. */
const only = (amount: string): string => (amount.startsWith('un') ? `qu’${amount}` : `que ${amount}`);

function counted(cards: readonly Card[], mixed: string): string {
  const rank = sharedRank(cards);
  return rank ? ofRank(cards.length, rank) : mixed;
}

function whereTheyLie({ under, over }: Stranded): string {
  const all = [...under, ...over];
  const rank = sharedRank(all);
  const place =
    over.length === 0 ? 'en dessous' : under.length === 0 ? 'par-dessus' : 'par-dessus ou en dessous';
  return rank && all.length === 1
    ? `${the(rank)} qui reste est ${place}`
    : `les ${rank ? rankPlural(rank) : 'partenaires'} qui restent sont ${place}`;
}

const NEVER_MEET = 'et sans recyclage, deux cartes de la défausse ne se rencontrent jamais';

/** The state of things, with no word of the move that led to it. */
function state(reason: Reason): string {
  switch (reason.kind) {
    case 'stranded':
      return reason.under.length + reason.over.length === 0
        ? `${theCard(reason.card)} n’a plus de partenaire`
        : `${theCard(reason.card)} ne peut rejoindre aucun partenaire\u00a0: ${whereTheyLie(reason)}`;
    case 'short':
      return `${counted(reason.cards, `${inWords(reason.cards.length)} cartes`)} ont besoin d’un partenaire par carte, mais ne pourront jamais rejoindre ${only(counted(reason.partners, partners(reason.partners.length)))}`;
    case 'deadlock':
      return `${theCards(reason.cards)} se bloquent mutuellement\u00a0: tout partenaire possible de l’une de ces cartes est sous une autre d’entre elles`;
    case 'buried':
      return reason.cards.length === 1
        ? `${theCard(reason.cards[0]!)} n’a plus de partenaire hors de la défausse, ${NEVER_MEET}`
        : `${inWords(reason.cards.length)} cartes de la défausse n’ont ${only(partners(reason.partners.length))} ailleurs, ${NEVER_MEET}`;
    case 'odd':
      return `il reste un nombre impair ${reason.from === reason.to ? ofPlural(reason.from) : `de cartes entre ${the(reason.from)} et ${the(reason.to)}`}, sans valeur voisine pour retirer la dernière carte`;
    case 'tangle':
      return `${and(reason.ranks.map((rank) => `les ${rankPlural(rank)}`))} du tableau se gênent\u00a0: aucune séquence ne retire toutes ces cartes`;
    case 'unreachable':
      return `${theCard(reason.card)} ne partira jamais\u00a0: aucune séquence ne ${agree(rankOf(reason.card), 'le', 'la')} libère en même temps qu’un partenaire`;
    case 'late':
      return `les cartes utiles sortent dans le mauvais ordre\u00a0: pour gagner, il vous manque ${reason.more > 1 ? 'plusieurs tours' : 'un tour'} de pioche`;
    case 'out-of-step':
      return 'les cartes utiles n’arrivent pas sur le dessus\u00a0: piochées une à une, elles feraient gagner';
    case 'stuck':
      return `la meilleure séquence${reason.proved ? '' : ' trouvée'} se bloque à ${plural(reason.cards.length, { one: '# carte', other: '# cartes' })} de la victoire`;
  }
}

function lastPartner(reason: Stranded, spent: Card): string {
  const rank = rankOf(spent);
  const that = rank === 'A' ? 'Cet' : agree(rank, 'Ce', 'Cette');
  const loss = `${that} ${rankName(rank)} était la dernière carte à pouvoir retirer ${theCard(reason.card)}`;
  return reason.under.length + reason.over.length === 0
    ? `${loss}.`
    : `${loss}\u00a0; ${whereTheyLie(reason)}.`;
}

export const reasonText: typeof english = {
  id: 'reasons',
  cost(reason, move) {
    const spent = reason.kind === 'stranded' && reason.spent;
    if (spent) return lastPartner(reason, spent);
    const removal = cardsOf(move).length > 1 ? 'cette paire' : 'ce coup';
    const after = { remove: removal, turn: 'ce coup de pioche', redeal: 'ce recyclage' }[move.kind];
    return `Après ${after}, ${state(reason)}.`;
  },
  never: (reason) => `${capital(state(reason))}.`,
};
