import type { Reason } from '../../coach/reasons/reason';
import { rankOf, type Card, type Rank } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import type { reasonText as english } from '../en/reasons';
import { inWords, isFeminine, many, ofRank, one, the, theCard, theCards, theMany } from './cards';
import { and, capital, plural } from './format';

type Of<Kind> = Extract<Reason, { kind: Kind }>;

function sharedRank(cards: readonly Card[]): Rank | undefined {
  const [rank, other] = new Set(cards.map(rankOf));
  return other ? undefined : rank;
}

/** `dois reis` where the cards share a rank, and else `duas cartas`. */
function counted(cards: readonly Card[]): string {
  const rank = sharedRank(cards);
  return rank ? ofRank(cards.length, rank) : `${inWords(cards.length, true)} cartas`;
}

function whereTheyLie({ card, under, over }: Of<'stranded'>): string {
  const all = [...under, ...over];
  const rank = sharedRank(all);
  const side = over.length === 0 ? 'embaixo' : under.length === 0 ? 'em cima' : 'em cima ou embaixo';
  const place = `${side} ${isFeminine(rankOf(card)) ? 'dela' : 'dele'}`;
  if (rank && all.length === 1) return `${the(rank)} que resta está ${place}`;
  return `${rank ? theMany(rank) : 'os pares'} que restam estão ${place}`;
}

/** The state of things, with no word of the move that led to it. */
function state(reason: Reason): string {
  switch (reason.kind) {
    case 'stranded':
      return reason.under.length + reason.over.length === 0
        ? `${theCard(reason.card)} não tem mais par`
        : `${theCard(reason.card)} não tem como formar par: ${whereTheyLie(reason)}`;
    case 'short':
      return `${counted(reason.cards)} precisam de par, e ${reason.partners.length === 0 ? 'não há nenhum' : `só há ${counted(reason.partners)}`} ao alcance`;
    case 'deadlock':
      return `${theCards(reason.cards)} se bloqueiam: todo par possível de uma dessas cartas está embaixo de outra`;
    case 'buried':
      return reason.cards.length === 1
        ? `${theCard(reason.cards[0]!)} não tem mais par fora do descarte e, sem voltas extras, duas cartas do descarte nunca se encontram`
        : `${inWords(reason.cards.length, true)} cartas do descarte ${reason.partners.length === 0 ? 'não têm par' : plural(reason.partners.length, { one: 'só têm um par', other: 'só têm # pares' })} fora dele e, sem voltas extras, duas cartas do descarte nunca se encontram`;
    case 'odd':
      return `resta um número ímpar de ${reason.from === reason.to ? many(reason.from) : `cartas entre ${the(reason.from)} e ${the(reason.to)}`}, sem valor vizinho para retirar a última carta`;
    case 'tangle':
      return `${and(reason.ranks.map(theMany))} do tabuleiro se bloqueiam: nenhuma ordem de jogadas retira todas essas cartas`;
    case 'unreachable':
      return `${theCard(reason.card)} nunca vai sair: em nenhuma ordem de jogadas fica livre junto com um par`;
    case 'late':
      return `as cartas de que você precisa saem na ordem errada: para vencer, ${reason.more > 1 ? 'faltariam mais voltas' : 'faltaria mais uma volta'} no monte`;
    case 'out-of-step':
      return 'as cartas de que você precisa não chegam ao topo: virando uma por vez, daria para vencer';
    case 'stuck':
      return `o melhor caminho${reason.proved ? '' : ' encontrado'} trava com ${plural(reason.cards.length, { one: '# carta', other: '# cartas' })} por retirar`;
  }
}

function lastPartner(reason: Of<'stranded'>, spent: Card): string {
  const rank = rankOf(spent);
  const loss = `${isFeminine(rank) ? 'Essa' : 'Esse'} ${one(rank)} era o último par possível d${theCard(reason.card)}`;
  return reason.under.length + reason.over.length === 0 ? `${loss}.` : `${loss}; ${whereTheyLie(reason)}.`;
}

function after(move: Move): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? 'Depois de virar' : 'Depois de reciclar';
  return cardsOf(move).length > 1 ? 'Depois desse par' : 'Depois dessa jogada';
}

export const reasonText: typeof english = {
  id: 'reasons',
  cost(reason, move) {
    const spent = reason.kind === 'stranded' && reason.spent;
    return spent ? lastPartner(reason, spent) : `${after(move)}, ${state(reason)}.`;
  },
  never: (reason) => `${capital(state(reason))}.`,
};
