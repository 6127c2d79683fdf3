import type { Reason } from '../../coach/reasons/reason';
import { rankOf, type Card, type Rank } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import type { reasonText as english } from '../en/reasons';
import { a, de, inWords, isFeminine, many, one, the, theCard, theCards, theMany } from './cards';
import { and, capital, plural } from './format';

type Of<Kind> = Extract<Reason, { kind: Kind }>;

function sharedRank(cards: readonly Card[]): Rank | undefined {
  const [rank, other] = new Set(cards.map(rankOf));
  return other ? undefined : rank;
}

/** `un 7` or `dos sietes` where the cards share a rank, and else `dos cartas`. */
function counted(cards: readonly Card[]): string {
  const rank = sharedRank(cards);
  if (!rank) return `${inWords(cards.length, true)} cartas`;
  return `${inWords(cards.length, isFeminine(rank))} ${cards.length > 1 ? many(rank) : one(rank)}`;
}

function whereTheyLie({ under, over }: Of<'stranded'>): string {
  const all = [...under, ...over];
  const rank = sharedRank(all);
  const place = over.length === 0 ? 'debajo' : under.length === 0 ? 'encima' : 'encima o debajo';
  if (rank && all.length === 1) return `tiene ${place} ${the(rank)} que queda`;
  return `tiene ${place} ${rank ? theMany(rank) : 'las parejas'} que quedan`;
}

/** The state of things, with no word of the move that led to it. */
function state(reason: Reason): string {
  switch (reason.kind) {
    case 'stranded':
      return reason.under.length + reason.over.length === 0
        ? `${a(theCard(reason.card))} no le queda pareja`
        : `${theCard(reason.card)} no se puede emparejar: ${whereTheyLie(reason)}`;
    case 'short':
      return `${counted(reason.cards)} necesitan pareja, y ${reason.partners.length === 0 ? 'no tienen ninguna' : `solo tienen ${counted(reason.partners)}`} a su alcance`;
    case 'deadlock':
      return `${theCards(reason.cards)} se bloquean entre sí: toda pareja posible de una de estas cartas está debajo de otra`;
    case 'buried':
      return reason.cards.length === 1
        ? `${a(theCard(reason.cards[0]!))} no le queda pareja fuera del descarte, y sin vueltas extra dos cartas del descarte nunca se juntan`
        : `${inWords(reason.cards.length, true)} cartas del descarte ${reason.partners.length === 0 ? 'no tienen pareja' : plural(reason.partners.length, { one: 'solo tienen una pareja', other: 'solo tienen # parejas' })} fuera de él, y sin vueltas extra dos cartas del descarte nunca se juntan`;
    case 'odd':
      return `queda un número impar de ${reason.from === reason.to ? many(reason.from) : `cartas ${de(the(reason.from))} ${a(the(reason.to))}`}, sin un valor consecutivo con el que retirar la última carta`;
    case 'tangle':
      return `${and(reason.ranks.map(theMany))} del tablero se estorban entre sí: ningún orden de jugadas retira todas esas cartas`;
    case 'unreachable':
      return `${theCard(reason.card)} no se puede retirar: con ningún orden de jugadas queda libre a la vez que una pareja`;
    case 'late':
      return `las cartas que necesitas salen en mal orden: para ganar te ${reason.more > 1 ? 'faltarían varias vueltas' : 'faltaría una vuelta'} al mazo`;
    case 'out-of-step':
      return 'las cartas que necesitas no quedan arriba: robándolas de una en una se podría ganar';
    case 'stuck':
      return `la mejor secuencia${reason.proved ? '' : ' hallada'} se atasca con ${plural(reason.cards.length, { one: '# carta', other: '# cartas' })} por retirar`;
  }
}

function lastPartner(reason: Of<'stranded'>, spent: Card): string {
  const rank = rankOf(spent);
  const loss = `${isFeminine(rank) ? 'Esa' : 'Ese'} ${one(rank)} era la última pareja posible ${de(theCard(reason.card))}`;
  return reason.under.length + reason.over.length === 0
    ? `${loss}.`
    : `${loss}, que ${whereTheyLie(reason)}.`;
}

function after(move: Move): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? 'Tras robar' : 'Tras reciclar';
  return cardsOf(move).length > 1 ? 'Tras esa pareja' : 'Tras esa jugada';
}

export const reasonText: typeof english = {
  id: 'reasons',
  cost(reason, move) {
    const spent = reason.kind === 'stranded' && reason.spent;
    return spent ? lastPartner(reason, spent) : `${after(move)}, ${state(reason)}.`;
  },
  never: (reason) => `${capital(state(reason))}.`,
};
