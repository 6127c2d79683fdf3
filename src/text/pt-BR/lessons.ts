import { valueOf } from '../../engine/cards';
import type { lessonText as english } from '../en/lessons';

export const lessonText: typeof english = {
  id: 'lessons',
  skip: 'Pular',
  rules: {
    cover: 'Uma carta livre também forma par com a de baixo, se nenhuma outra a cobrir.',
    neighbours: 'Combine valores iguais ou vizinhos, como 7 e 8. O rei também precisa de par.',
    columns: 'Aqui não há monte. Limpe a pirâmide e as colunas com pares que somem 13.',
    refill: 'Combine cartas que somem 13. O monte preenche cada espaço sozinho.',
    three: 'O monte vira três cartas por vez, e só a do topo fica livre. Os pares somam 13.',
    threeWastes: 'Cada virada vai para três descartes, todos com o topo livre. Os pares somam 13.',
    inverted: 'Comece pela ponta de baixo e vá subindo, com pares que somem 13.',
    pack: 'Retire as 52 cartas, inclusive as do monte e do descarte. Os pares somam 13.',
    endless: 'Limpe a pirâmide com pares que somem 13. O monte dá voltas sem fim.',
    board: 'Limpe a pirâmide: escolha duas cartas livres que somem 13.',
  },
  pair: (a, b) => `${valueOf(a)} + ${valueOf(b)} dá 13. Escolha uma carta e depois a outra.`,
  glowingPair: 'Limpe a pirâmide com pares livres que somem 13, como o que brilha.',
  king: 'O rei vale 13 sozinho. É só escolher que ele sai.',
  turn: 'Nenhum par à vista? Vire outra carta do monte.',
  stockPair: 'A carta aberta do monte também forma par com o topo do descarte.',
};
