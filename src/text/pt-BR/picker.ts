import type { pickerText as english } from '../en/picker';
import { number, plural } from './format';

export const pickerText: typeof english = {
  id: 'picker',
  title: 'Escolha um jogo',
  game: 'Jogo',
  lines: {
    relaxed: 'Limpe a pirâmide em três voltas. Ótimo para começar.',
    unlimited: 'Monte fechado e quantas voltas você quiser.',
    strict: 'O jogo dos livros: as 52 cartas têm que sair.',
    triangle: 'A pirâmide invertida, com uma só carta livre no início.',
    cheops: 'Combine valores iguais ou vizinhos, em uma só volta.',
    thirteens: 'Dez cartas abertas e pura sorte. Para relaxar.',
    giza: 'Sem monte e com tudo à vista. Pura estratégia.',
    kingtut: 'Três cartas por vez e quantas voltas você quiser.',
    apophis: 'Três descartes para combinar e 52 cartas para retirar.',
  },
  inProgress: 'Em andamento',
  deals: 'Novas mãos',
  dealNotes: {
    easy: 'Dá para vencer, e o bom senso costuma bastar.',
    medium: 'Dá para vencer, com algum cuidado.',
    hard: 'Dá para vencer, se você planejar.',
    expert: 'Dá para vencer, mas raramente com as jogadas óbvias.',
    winnable: 'Dá para vencer, e pode ser de qualquer nível.',
    any: 'Como no baralho de verdade: algumas não têm solução.',
  },
  fromNextDeal: 'Vale a partir da próxima mão.',
  dealNow: 'Nova mão agora',
  house: {
    title: 'Regras da casa',
    intro:
      'Jogue do jeito que você aprendeu. Um jogo com regras da casa tem estatísticas próprias e não tem desafio diário.',
    base: 'Jogo base',
    stock: 'O monte',
    stocks: { open: 'Topo aberto', closed: 'Fechado', three: 'Três por vez' },
    redeals: 'Voltas extras',
    redealCount: (count) => (count === Infinity ? 'Sem limite' : count === 0 ? 'Nenhuma' : number(count)),
    goal: 'Para vencer, limpe',
    goals: { board: 'O tabuleiro', pack: 'As 52 cartas' },
    cover: 'Par com a carta de baixo',
    coverNote: 'Uma carta livre pode formar par com outra que só ela ainda cobre.',
    play: 'Jogar com estas regras',
  },
  changes: {
    stocks: { open: 'Monte aberto', closed: 'Monte fechado', three: 'Três por vez' },
    redeals: (count) => {
      if (count === Infinity) return 'Voltas sem fim';
      return count === 0
        ? 'Sem voltas extras'
        : plural(count, { one: '# volta extra', other: '# voltas extras' });
    },
    goals: { board: 'Limpar o tabuleiro', pack: 'Retirar as 52' },
    cover: 'Par com a carta de baixo',
  },
  odds: {
    working: 'Calculando as chances…',
    failed: 'Não foi possível calcular as chances.',
    about: (count, outOf) =>
      plural(count, {
        one: `Cerca de # em cada ${number(outOf)} mãos tem solução.`,
        other: `Cerca de # em cada ${number(outOf)} mãos têm solução.`,
      }),
    atLeast: (count, outOf) =>
      plural(count, {
        one: `Pelo menos # em cada ${number(outOf)} mãos tem solução.`,
        other: `Pelo menos # em cada ${number(outOf)} mãos têm solução.`,
      }),
    none: 'Não foi encontrada solução para nenhuma mão testada.',
    all: 'Todas as mãos testadas têm solução.',
    tried: (deals) =>
      plural(deals, { one: 'O solucionador testou # mão.', other: 'O solucionador testou # mãos.' }),
    rare: 'Mãos com solução são muito raras aqui, então a busca pode demorar e até falhar.',
  },
};
