import { cardsOf, type Move } from '../../engine/moves';
import type { reviewText as english } from '../en/review';
import { theCards, theRanks } from './cards';
import { number, percent, plural } from './format';

function doing(move: Move, name = theCards): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? 'virar do monte' : 'reciclar';
  return `${cardsOf(move).length > 1 ? 'combinar' : 'retirar'} ${name(cardsOf(move))}`;
}

const moves = (count: number): string => plural(count, { one: '# jogada', other: '# jogadas' });

export const reviewText: typeof english = {
  id: 'review',
  title: 'Análise',
  finding: 'Resultado da análise',
  working: 'Analisando a partida…',
  unknown: 'Sem certeza: o solucionador não deu resposta para esta partida.',
  retry: 'Tentar de novo',
  alive: 'Ainda dá para vencer esta partida.',
  never: 'Esta mão nunca teve solução.',
  notFound: 'Não se sabe onde a partida foi perdida. Você ainda pode desfazer.',
  lostBy: (index, move) => `A jogada ${number(index + 1)} custou a partida: ${doing(move)}.`,
  instead: (advice) => `Havia um jeito de vencer. ${advice}`,
  wentBack: (steps) => `${moves(steps)} atrás. A vermelha perde; a azul vence.`,
  playOn: 'Continuar dali',
  showStuck: 'Ver onde trava',
  showOwn: 'Ver suas jogadas',
  weighing: 'Erro ou azar? Calculando…',
  avoidable: 'Dava para evitar.',
  unlucky: 'Você não tinha como saber.',
  allSeen: 'Você já tinha visto todas as cartas que estavam por vir.',
  odds: ({ unseen, orders, played, other, otherMove }) =>
    `As ${number(unseen)} cartas que você não tinha visto foram distribuídas em ${number(orders)} ordens diferentes. Ainda dava para vencer em ${percent(played / orders)} delas depois da sua jogada, e em ${percent(other / orders)} depois de ${doing(otherMove)}.`,
  comesBack: 'Esta posição vai aparecer em Enigmas.',
  par(played, par) {
    const first = `${moves(played)}; o ${par.proved ? 'ideal' : 'melhor conhecido'} é ${number(par.moves)}.`;
    if (played > par.moves) return `${first} Você fez ${number(played - par.moves)} a mais.`;
    return `${first} ${par.proved ? 'Ninguém faz melhor.' : 'Nenhum caminho mais curto foi encontrado.'}`;
  },
  stars: (most) =>
    `Uma estrela é pela vitória; a segunda, por não usar dicas; e a terceira, por também não passar de ${moves(most)}.`,
  watchShorter: 'Ver o caminho mais curto',
  step: 'Passo',
  count: (index, count) => `Jogada ${number(index + 1)} de ${number(count)}`,
  place: (index, count, move) => `Jogada ${number(index + 1)} de ${number(count)}: ${doing(move, theRanks)}`,
  end: (count) => `Fim, após ${moves(count)}`,
  previous: 'Anterior',
  next: 'Próxima',
  close: 'Fechar',
};
