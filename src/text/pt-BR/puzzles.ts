import { cardsOf } from '../../engine/moves';
import type { puzzleText as english } from '../en/puzzles';
import { cardNames, theCards } from './cards';
import { capital, number } from './format';
import { gameName } from './games';

export const puzzleText: typeof english = {
  id: 'puzzles',
  title: 'Enigmas',
  kind: 'Tipo de enigma',
  today: 'Hoje',
  strengths: { gentle: 'Suave', tricky: 'Astuto', fiendish: 'Diabólico' },
  own: (count) => (count > 0 ? `Seus (${number(count)})` : 'Seus'),
  making: 'Preparando um enigma…',
  failed: 'Não foi possível preparar o enigma.',
  retry: 'Tentar de novo',
  noneOwn: 'Quando você perder uma partida por uma jogada evitável, a posição aparece aqui.',
  task: 'Só uma jogada vence. Descubra qual. É preciso limpar a pirâmide, sem voltas extras.',
  ownTask: (game) =>
    `Você perdeu a partir daqui (${gameName(game)}). Ache uma jogada que ainda permita vencer.`,
  solvedToday: 'Você resolveu o enigma de hoje. Amanhã tem outro.',
  stock: 'Monte, a partir da próxima carta',
  waste: 'Descarte, a partir do topo',
  cards: (cards) => capital(cardNames(cards)),
  right: 'Isso mesmo!',
  answer: 'A resposta:',
  wrong: 'Essa perde.',
  unsure: 'O solucionador não conseguiu avaliar essa jogada. Tente outra.',
  whyNot: 'Por que as outras jogadas perdem',
  move: (move) =>
    move.kind === 'remove'
      ? `Retirar ${theCards(cardsOf(move))}:`
      : move.kind === 'turn'
        ? 'Virar do monte:'
        : 'Reciclar:',
  showAnswer: 'Ver a resposta',
  next: 'Próximo enigma',
};
