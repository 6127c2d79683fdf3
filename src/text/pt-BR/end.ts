import type { endText as english } from '../en/end';
import { plural } from './format';
import { gameText } from './games';

export const endText: typeof english = {
  id: 'end',
  result: 'Resultado',
  won: 'Você venceu!',
  stuck: 'Sem jogadas',
  watched: 'Solução vista: conta como jogada, não como vitória.',
  streak: (wins) => `Já são ${wins} seguidas.`,
  dailyStreak: (days) => `Sequência diária: ${plural(days, { one: '# dia', other: '# dias' })}.`,
  points: 'pontos',
  moves: 'jogadas',
  time: 'de jogo',
  par: 'ideal',
  bestKnown: 'melhor conhecido',
  newBest: 'Recorde',
  cardsShort: (cards) =>
    plural(cards, { one: 'Faltou # carta para vencer.', other: 'Faltaram # cartas para vencer.' }),
  noChoice: 'Nenhuma escolha sua mudaria isso.',
  neverWinnable: 'Esta mão nunca teve solução.',
  goBack: 'Voltar à última posição com solução',
  nextDeal: 'Próxima mão',
  resume: 'Voltar à sua partida',
  review: 'Analisar',
  tryLevel: (level) => `Tentar o nível ${gameText.levels[level]}`,
};
