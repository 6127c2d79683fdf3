import type { Aim, Hint } from '../../coach/hint';
import type { Card } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import type { hintText as english } from '../en/hint';
import { a, theRank, theRanks } from './cards';
import { number, plural } from './format';

const take = (cards: readonly Card[]): string =>
  `${cards.length > 1 ? 'Empareja' : 'Retira'} ${theRanks(cards)}`;
const few = (cards: readonly Card[]): string =>
  cards.length > 2 ? `${number(cards.length)} cartas` : theRanks(cards);

function reach({ steps, redeals, cards, partner }: Extract<Aim, { kind: 'reach' }>): string {
  const goal =
    cards.length > 1
      ? `juntar ${theRanks(cards)}`
      : `llegar ${a(theRanks(cards))}${partner ? `, que va con ${theRank(partner)}` : ''}`;
  if (redeals === 0) return `Roba ${plural(steps, { one: 'una vez', other: '# veces' })} para ${goal}.`;
  if (steps === 1) return `Recicla para ${goal}.`;
  return `Recorre el mazo (${number(steps)} jugadas) para ${goal}.`;
}

function advice(move: Move, aim: Aim): string {
  const action = take(cardsOf(move));
  switch (aim.kind) {
    case 'win':
      return `${action} para ganar.`;
    case 'frees':
      return `${action}: liberas ${few(aim.cards)}.`;
    case 'brings':
      return `${action}: destapas ${theRanks(aim.cards)}, que necesitas después.`;
    case 'loosens':
      return `${action}: es un paso para liberar ${few(aim.cards)}.`;
    case 'clears':
      return `${action}: quedan menos cartas en el tablero.`;
    case 'empties':
      return `${action}: también hay que vaciar los montones.`;
    case 'thins':
      return `${action}: abres paso a otras cartas de los montones.`;
    case 'reach':
      return reach(aim);
    case 'look':
      return move.kind === 'redeal' ? 'Recicla para buscar una pareja.' : 'Roba para buscar una pareja.';
  }
}

function sentence(hint: Hint): string {
  switch (hint.kind) {
    case 'sure':
      return advice(hint.move, hint.aim);
    case 'guess':
      return `No es seguro que gane. ${advice(hint.move, hint.aim)}`;
    case 'lost':
      return 'Desde aquí ya no se puede ganar.';
    case 'dead-end':
      return 'Ninguna vuelta permite retirar más cartas.';
  }
}

export const hintText: typeof english = {
  id: 'hint',
  advice,
  hint: sentence,
};
