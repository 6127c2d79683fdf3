import { isCard, type Rank } from '../../engine/cards';
import type { Written } from '../../notation/deck/written';
import type { Spot, solveText as english } from '../en/solve';
import { cardName, inWords, isFeminine, many, one, rankName, suitName, the, theCard } from './cards';
import { and, capital, number, plural } from './format';
import { index, placeName } from './solution';

const spotName = (spot: Spot): string =>
  spot.pile === 'board' ? placeName(spot) : `${placeName(spot)}, carta ${spot.card}`;
const name = (card: Written): string => (isCard(card) ? cardName(card) : rankName(card));
const ofRank = (count: number, rank: Rank): string =>
  `${inWords(count, isFeminine(rank))} ${count === 1 ? one(rank) : many(rank)}`;
const points = (count: number): string => plural(count, { one: '# punto', other: '# puntos' });
const moves = (count: number): string => plural(count, { one: '# jugada', other: '# jugadas' });
/** A rank's cards, or with no rank, points. */
const amount = (count: number, rank: Rank | null): string => (rank ? ofRank(count, rank) : points(count));

export const solveText: typeof english = {
  id: 'solve',
  title: 'Resolver tu reparto',
  places: {
    label: 'Cartas introducidas',
    card: (spot, card) => `${capital(spotName(spot))}: ${name(card)}`,
    blank: (spot) => `${capital(spotName(spot))}: vacía`,
    gone: (spot) => `${capital(spotName(spot))}: retirada`,
    unseen: (spot) => `${capital(spotName(spot))}: oculta`,
    waste: (count) => (count > 1 ? 'Descarte, desde abajo' : count === 1 ? 'Descarte' : 'Descarte: vacío'),
    oneWaste: (waste) => `Descarte ${waste}`,
    stock: (count) => `Mazo: ${number(count)}, desde arriba`,
    moreInWaste: (waste) => `Una carta más en el descarte${waste ? ` ${waste}` : ''}`,
    fewerInWaste: (waste) => `Una carta menos en el descarte${waste ? ` ${waste}` : ''}`,
  },
  keys: {
    label: 'Teclas',
    rank: (rank) => `Introducir ${one(rank)}`,
    suit: (suit) => `Cambiar a ${suitName(suit)}`,
    erase: 'Borrar',
    undo: 'Deshacer',
    redo: 'Rehacer',
    gone: 'Retirada',
    unseen: 'Oculta',
    insert: 'Insertar',
    closeUp: 'Quitar',
  },
  status: {
    first: 'Toca o escribe los valores, fila por fila desde arriba. Los palos no hacen falta.',
    next: (spot, left) => `Sigue: ${spotName(spot)} (${plural(left, { one: 'falta #', other: 'faltan #' })})`,
    change: (spot) => `Cambia: ${spotName(spot)}.`,
    turnedUp: '¿Qué carta salió?',
    restUnseen: 'Resto oculto',
    restGone: 'Resto retirado',
    done: 'Listo',
    tooMany: (rank, count) =>
      `${capital(the(rank))} aparece ${number(count)} veces, y la baraja tiene cuatro. Toca la carta errónea.`,
    twice: (card) => `${capital(theCard(card))} aparece dos veces. Toca la carta errónea.`,
    coversGone: 'La carta marcada cubre una ya retirada, así que también debería estar retirada.',
    unpaired: (ranks) => `Revisa las cartas: se retiraron más ${and(ranks.map(many))} que parejas suyas.`,
    readDeck: (first) => `El mazo empieza con ${index(first)}.`,
    readBoard: 'Se leyeron las 52 cartas.',
    readPosition: 'Se leyó la posición.',
    reverse: 'Invertir el mazo',
  },
  paste: {
    open: 'Pegar',
    title: 'Pegar un reparto',
    label: 'Una baraja, una posición o un enlace',
    note: 'El tablero fila por fila y luego el mazo desde arriba. Bastan los valores (A, 2…10, J, Q, K), en casi cualquier formato.',
    read: 'Leer',
  },
  options: {
    title: 'Juego y objetivo',
    game: 'Juego',
    microsoft: 'Microsoft Solitaire Collection',
    microsoftNote: 'Pirámide relajada, con el descarte vacío al empezar.',
    goal: 'Objetivo',
    goals: { win: 'Despejar el tablero', score: 'Puntos', rank: 'Cartas de un valor' },
    winGame: 'Ganar la partida',
    scoreNote: 'La puntuación del desafío: 5 por pareja o rey, y de 25 a 500 por fila.',
    rank: 'Valor',
    target: 'Aún faltan',
    targetNote: 'Déjalo vacío para buscar el máximo posible.',
    badTarget: 'Escribe un número entero o déjalo vacío.',
    summary: (rank, target) =>
      target !== undefined ? capital(amount(target, rank)) : `Máximo de ${rank ? many(rank) : 'puntos'}`,
    redeals: 'Vueltas extra restantes',
    suits: 'Introducir los palos',
    suitsNote: 'Nunca cambian la respuesta.',
    clear: 'Borrar todo',
    done: 'Listo',
  },
  result: {
    solving: 'Resolviendo…',
    proving: 'Buscando algo mejor…',
    failed: 'El solucionador no dio respuesta.',
    retry: 'Reintentar',
    alreadyWon: 'Esta partida ya está ganada.',
    winnable: (count, shortest) =>
      `Se puede ganar en ${moves(count)}${shortest ? ', el mínimo posible' : ''}.`,
    unwinnable: 'No se puede ganar.',
    unknown: 'No se sabe si se puede ganar.',
    leaves: (left) =>
      plural(left, {
        one: 'La mejor secuencia hallada deja # carta.',
        other: 'La mejor secuencia hallada deja # cartas.',
      }),
    most: (value, rank) => `El máximo posible es de ${amount(value, rank)}.`,
    mostFound: (value, rank) => `La mejor secuencia hallada logra ${amount(value, rank)}.`,
    reached: (value, rank, count) =>
      `El objetivo se puede lograr: ${amount(value, rank)} en ${moves(count)}.`,
    outOfReach: 'El objetivo es inalcanzable en este reparto.',
    alsoClears: 'La secuencia también despeja el tablero.',
    cannotClear: 'El tablero no se puede despejar.',
    markedStuck: (rank) =>
      `${capital(the(rank))} ${isFeminine(rank) ? 'marcada' : 'marcado'} nunca podrá emparejarse.`,
    markedWait: 'Las cartas marcadas se bloquean entre sí: toda pareja de una está debajo de otra.',
    show: 'Ver los pasos',
    resume: 'Volver a los pasos',
    play: 'Jugar',
    watchedNote: 'Si ves los pasos, ganar con estas cartas no contará.',
  },
  odds: {
    title: 'Es una estimación. Toca tu jugada.',
    method: (orders) =>
      `Con qué frecuencia aún se puede ganar tras cada jugada, en ${number(orders)} órdenes aleatorios de las cartas ocultas.`,
    trying: (orders) => `Probando órdenes de las cartas ocultas: van ${number(orders)}…`,
    goalWaits: 'El objetivo cuenta cuando se conocen todas las cartas.',
    turn: 'Robar',
    redeal: 'Reciclar',
    none: 'No quedan jugadas.',
  },
};
