import type { statsText as english } from '../en/stats';
import { clock } from '../intl';
import { number, percent, plural } from './format';
import { sourceName } from './games';

export const statsText: typeof english = {
  id: 'stats',
  title: 'Estatísticas',
  played: 'Partidas',
  wins: 'Vitórias',
  winRate: '% de vitórias',
  bestScore: 'Mais pontos',
  bestTime: 'Melhor tempo',
  fewestMoves: 'Menos jogadas',
  streak: 'Sequência atual',
  longestStreak: 'Maior sequência',
  stars: 'Estrelas',
  cleanWins: 'Vitórias sem dica nem desfazer',
  winnable: 'Vitórias em mãos com solução',
  noFigure: '–',
  number,
  percent,
  time: clock,
  outOf: (part, whole) => `${number(part)} de ${number(whole)}`,
  byLevel: 'Vitórias por nível',
  levelNote: 'Os níveis vêm de jogadores simulados, não de pessoas.',
  overPar: 'Jogadas acima do ideal',
  parNote:
    'Vitórias sem dicas. O ideal é o menor número de jogadas que vence a mão ou, quando isso não foi provado, o menor conhecido.',
  over: (from, to) => {
    if (from === 0) return 'Ideal';
    return to === null ? `${number(from)} ou mais` : `${number(from)}–${number(to)}`;
  },
  recent: 'Partidas recentes',
  noGames: 'Suas partidas vão aparecer aqui.',
  statuses: {
    atTable: 'Em jogo',
    playing: 'Inacabada',
    left: 'Trocada por nova mão',
    dropped: 'Abandonada',
    stuck: 'Travada',
    watched: 'Ganha após ver a solução',
    won: 'Ganha',
  },
  points: (score) => plural(score, { one: '# ponto', other: '# pontos' }),
  moves: (moves) => plural(moves, { one: '# jogada', other: '# jogadas' }),
  playAgain: 'Repetir',
  playAgainDeal: (source) => `Repetir: ${sourceName(source)}`,
  resume: 'Continuar',
  resumeDeal: (source) => `Continuar: ${sourceName(source)}`,
  showAll: (games) => `Ver todas as ${number(games)}`,
  showFewer: 'Ver menos',
};
