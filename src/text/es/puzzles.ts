import { cardsOf } from '../../engine/moves';
import type { puzzleText as english } from '../en/puzzles';
import { cardNames, theCards } from './cards';
import { capital, number } from './format';
import { gameName } from './games';

export const puzzleText: typeof english = {
  id: 'puzzles',
  title: 'Acertijos',
  kind: 'Tipo de acertijo',
  today: 'Hoy',
  strengths: { gentle: 'Suave', tricky: 'Astuto', fiendish: 'Diabólico' },
  own: (count) => (count > 0 ? `Tuyos (${number(count)})` : 'Tuyos'),
  making: 'Preparando un acertijo…',
  failed: 'No se pudo preparar el acertijo.',
  retry: 'Reintentar',
  noneOwn: 'Cuando pierdas una partida por una jugada evitable, esa posición aparecerá aquí.',
  task: 'Solo una jugada gana. Encuéntrala. Hay que despejar la pirámide, sin vueltas extra.',
  ownTask: (game) => `Perdiste desde aquí (${gameName(game)}). Busca una jugada que aún permita ganar.`,
  solvedToday: 'Ya resolviste el acertijo de hoy. Mañana habrá otro.',
  stock: 'Mazo, desde la próxima carta',
  waste: 'Descarte, desde la carta superior',
  cards: (cards) => capital(cardNames(cards)),
  right: '¡Correcto!',
  answer: 'La respuesta:',
  wrong: 'Así se pierde.',
  unsure: 'El solucionador no pudo evaluar esa jugada. Prueba otra.',
  whyNot: 'Por qué pierden las otras jugadas',
  move: (move) =>
    move.kind === 'remove'
      ? `Retirar ${theCards(cardsOf(move))}:`
      : move.kind === 'turn'
        ? 'Robar:'
        : 'Reciclar:',
  showAnswer: 'Ver la respuesta',
  next: 'Otro acertijo',
};
