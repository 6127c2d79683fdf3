import { isCard, type Rank } from '../../engine/cards';
import type { Written } from '../../notation/deck/written';
import type { Spot, solveText as english } from '../en/solve';
import { cardName, isFeminine, many, ofRank, one, rankName, suitName, the, theCard } from './cards';
import { and, capital, number, plural } from './format';
import { index, placeName } from './solution';

const spotName = (spot: Spot): string =>
  spot.pile === 'board' ? placeName(spot) : `${placeName(spot)}, carta ${spot.card}`;
const name = (card: Written): string => (isCard(card) ? cardName(card) : rankName(card));
const points = (count: number): string => plural(count, { one: '# ponto', other: '# pontos' });
const moves = (count: number): string => plural(count, { one: '# jogada', other: '# jogadas' });
/** A rank's cards, or with no rank, points. */
const amount = (count: number, rank: Rank | null): string => (rank ? ofRank(count, rank) : points(count));

export const solveText: typeof english = {
  id: 'solve',
  title: 'Resolver sua mão',
  places: {
    label: 'Cartas informadas',
    card: (spot, card) => `${capital(spotName(spot))}: ${name(card)}`,
    blank: (spot) => `${capital(spotName(spot))}: vazia`,
    gone: (spot) => `${capital(spotName(spot))}: já saiu`,
    unseen: (spot) => `${capital(spotName(spot))}: oculta`,
    waste: (count) => (count > 1 ? 'Descarte, topo no fim' : count === 1 ? 'Descarte' : 'Descarte: vazio'),
    oneWaste: (waste) => `Descarte ${waste}`,
    stock: (count) => `Monte: ${number(count)}, desde o topo`,
    moreInWaste: (waste) => `Uma carta a mais no descarte${waste ? ` ${waste}` : ''}`,
    fewerInWaste: (waste) => `Uma carta a menos no descarte${waste ? ` ${waste}` : ''}`,
  },
  keys: {
    label: 'Teclas',
    rank: (rank) => `Digitar ${one(rank)}`,
    suit: (suit) => `Mudar para ${suitName(suit)}`,
    erase: 'Apagar',
    undo: 'Desfazer',
    redo: 'Refazer',
    gone: 'Saiu',
    unseen: 'Oculta',
    insert: 'Inserir',
    closeUp: 'Excluir',
  },
  status: {
    first: 'Toque ou digite os valores, fileira por fileira, desde o topo. Não precisa dos naipes.',
    next: (spot, left) =>
      `Próxima: ${spotName(spot)} (${plural(left, { one: 'falta #', other: 'faltam #' })})`,
    change: (spot) => `Altere: ${spotName(spot)}.`,
    turnedUp: 'Que carta apareceu?',
    restUnseen: 'Resto oculto',
    restGone: 'Resto já saiu',
    done: 'Pronto',
    tooMany: (rank, count) =>
      `${capital(the(rank))} aparece ${number(count)} vezes, e o baralho tem quatro. Toque na carta errada.`,
    twice: (card) => `${capital(theCard(card))} aparece duas vezes. Toque na carta errada.`,
    coversGone: 'A carta marcada cobre uma que já saiu, então também deve ter saído.',
    unpaired: (ranks) => `Confira: saíram mais ${and(ranks.map(many))} do que os pares correspondentes.`,
    readDeck: (first) => `O monte começa com ${index(first)}.`,
    readBoard: 'As 52 cartas foram lidas.',
    readPosition: 'A posição foi lida.',
    reverse: 'Inverter o monte',
  },
  paste: {
    open: 'Colar',
    title: 'Colar uma mão',
    label: 'Um baralho, uma posição ou um link',
    note: 'O tabuleiro, fileira por fileira, e depois o monte desde o topo. Bastam os valores (A, 2…10, J, Q, K), em quase qualquer formato.',
    read: 'Ler',
  },
  options: {
    title: 'Jogo e objetivo',
    game: 'Jogo',
    microsoft: 'Microsoft Solitaire Collection',
    microsoftNote: 'Pirâmide Leve, começando com o descarte vazio.',
    goal: 'Objetivo',
    goals: { win: 'Limpar o tabuleiro', score: 'Pontos', rank: 'Cartas de um valor' },
    winGame: 'Vencer a partida',
    scoreNote: 'A pontuação do desafio: 5 por par ou rei, e de 25 a 500 por fileira.',
    rank: 'Valor',
    target: 'Ainda faltam',
    targetNote: 'Deixe em branco para buscar o máximo possível.',
    badTarget: 'Digite um número inteiro ou deixe em branco.',
    summary: (rank, target) =>
      target !== undefined ? capital(amount(target, rank)) : `Máximo de ${rank ? many(rank) : 'pontos'}`,
    redeals: 'Voltas extras restantes',
    suits: 'Informar os naipes',
    suitsNote: 'Eles nunca mudam a resposta.',
    clear: 'Apagar tudo',
    done: 'Pronto',
  },
  result: {
    solving: 'Resolvendo…',
    proving: 'Procurando algo melhor…',
    failed: 'O solucionador não deu resposta.',
    retry: 'Tentar de novo',
    alreadyWon: 'Esta partida já está ganha.',
    winnable: (count, shortest) =>
      `Dá para vencer em ${moves(count)}${shortest ? ', o mínimo possível' : ''}.`,
    unwinnable: 'Não dá para vencer.',
    unknown: 'Não se sabe se dá para vencer.',
    leaves: (left) =>
      plural(left, {
        one: 'O melhor caminho encontrado deixa # carta.',
        other: 'O melhor caminho encontrado deixa # cartas.',
      }),
    most: (value, rank) => `O máximo possível é de ${amount(value, rank)}.`,
    mostFound: (value, rank) => `O melhor caminho encontrado rende ${amount(value, rank)}.`,
    reached: (value, rank, count) => `Dá para cumprir o objetivo: ${amount(value, rank)} em ${moves(count)}.`,
    outOfReach: 'O objetivo está fora de alcance nesta mão.',
    alsoClears: 'O caminho também limpa o tabuleiro.',
    cannotClear: 'Não dá para limpar o tabuleiro.',
    markedStuck: (rank) =>
      `${capital(the(rank))} ${isFeminine(rank) ? 'marcada' : 'marcado'} nunca vai formar par.`,
    markedWait: 'As cartas marcadas se bloqueiam: todo par de uma está embaixo de outra.',
    show: 'Ver os passos',
    resume: 'Voltar aos passos',
    play: 'Jogar',
    watchedNote: 'Se você vir os passos, vencer com estas cartas não conta.',
  },
  odds: {
    title: 'É uma estimativa. Toque na sua jogada.',
    method: (orders) =>
      `Com que frequência ainda dá para vencer após cada jogada, em ${number(orders)} ordens aleatórias das cartas ocultas.`,
    trying: (orders) => `Testando ordens das cartas ocultas: ${number(orders)} até agora…`,
    goalWaits: 'O objetivo vale quando todas as cartas forem conhecidas.',
    turn: 'Virar do monte',
    redeal: 'Reciclar',
    none: 'Não restam jogadas.',
  },
};
