import type { Aim, Hint } from '../../coach/hint';
import type { Card } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import type { hintText as english } from '../en/hint';
import { theRank, theRanks } from './cards';
import { number, plural } from './format';

const take = (cards: readonly Card[]): string =>
  `${cards.length > 1 ? 'Combine' : 'Retire'} ${theRanks(cards)}`;
const few = (cards: readonly Card[]): string =>
  cards.length > 2 ? `${number(cards.length)} cartas` : theRanks(cards);

function reach({ steps, redeals, cards, partner }: Extract<Aim, { kind: 'reach' }>): string {
  const goal =
    cards.length > 1
      ? `juntar ${theRanks(cards)}`
      : `alcançar ${theRanks(cards)}${partner ? `, par d${theRank(partner)}` : ''}`;
  if (redeals === 0) return `Vire ${plural(steps, { one: 'uma vez', other: '# vezes' })} para ${goal}.`;
  if (steps === 1) return `Recicle para ${goal}.`;
  return `Dê a volta no monte (${number(steps)} jogadas) para ${goal}.`;
}

function advice(move: Move, aim: Aim): string {
  const action = take(cardsOf(move));
  switch (aim.kind) {
    case 'win':
      return `${action} para vencer.`;
    case 'frees':
      return `${action}: isso libera ${few(aim.cards)}.`;
    case 'brings':
      return `${action}: isso traz ${theRanks(aim.cards)}, que você vai usar a seguir.`;
    case 'loosens':
      return `${action}: é um passo para liberar ${few(aim.cards)}.`;
    case 'clears':
      return `${action}: sobram menos cartas no tabuleiro.`;
    case 'empties':
      return `${action}: também é preciso esvaziar as pilhas.`;
    case 'thins':
      return `${action}: isso abre caminho para outras cartas das pilhas.`;
    case 'reach':
      return reach(aim);
    case 'look':
      return move.kind === 'redeal' ? 'Recicle para procurar um par.' : 'Vire do monte para procurar um par.';
  }
}

function sentence(hint: Hint): string {
  switch (hint.kind) {
    case 'sure':
      return advice(hint.move, hint.aim);
    case 'guess':
      return `Sem garantia de vitória. ${advice(hint.move, hint.aim)}`;
    case 'lost':
      return 'Daqui não dá mais para vencer.';
    case 'dead-end':
      return 'Nenhuma volta permite retirar mais cartas.';
  }
}

export const hintText: typeof english = {
  id: 'hint',
  advice,
  hint: sentence,
};
