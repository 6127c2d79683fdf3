import { valueOf } from '../../engine/cards';
import type { messageText as english } from '../en/messages';
import { theRank } from './cards';
import { capital, plural } from './format';

export const messageText: typeof english = {
  id: 'messages',
  dismiss: 'Fechar aviso',
  wrongSum: (a, b) => `${valueOf(a)} + ${valueOf(b)} dá ${valueOf(a) + valueOf(b)}. Um par precisa somar 13.`,
  notNeighbours: (a, b) =>
    `${capital(theRank(a))} não forma par com ${theRank(b)}: os valores devem ser iguais ou vizinhos.`,
  noTurn: 'O monte acabou.',
  deadEnd: 'Nenhuma volta permite retirar mais cartas.',
  goBack: 'Voltar',
  goBackInFull: 'Voltar à última posição com solução',
  review: 'Analisar',
  nextDeal: 'Próxima mão',
  wentBack: (moves) =>
    plural(moves, {
      one: 'Você voltou # jogada. Refazer a repete.',
      other: 'Você voltou # jogadas. Refazer as repete.',
    }),
  undone: 'Jogada desfeita.',
  restarted: 'De volta ao início. Desfazer recupera a partida.',
  leftUnfinished: 'Você deixou uma partida inacabada.',
  endedStreak: (streak) => `Isso encerrou uma sequência de ${streak}.`,
  redo: 'Refazer',
  bringBack: 'Recuperar',
  finding: 'Procurando uma mão com solução…',
  goingBack: 'Procurando a última posição com solução…',
  thinking: 'Pensando…',
};
