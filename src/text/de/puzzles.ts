import { cardsOf } from '../../engine/moves';
import type { puzzleText as english } from '../en/puzzles';
import { cardNames, theCards } from './cards';
import { capital, number } from './format';
import { gameName } from './games';

export const puzzleText: typeof english = {
  id: 'puzzles',
  title: 'Rätsel',
  kind: 'Art des Rätsels',
  today: 'Heute',
  strengths: { gentle: 'Sanft', tricky: 'Knifflig', fiendish: 'Teuflisch' },
  own: (count) => (count > 0 ? `Eigene (${number(count)})` : 'Eigene'),
  making: 'Lege ein Rätsel aus\u00a0…',
  failed: 'Das Rätsel ließ sich nicht auslegen.',
  retry: 'Noch einmal',
  noneOwn: 'Verlierst du eine Partie durch einen vermeidbaren Zug, findest du die Stellung hier wieder.',
  task: 'Nur ein Zug gewinnt. Finde ihn. Die Pyramide muss weg, und gewendet wird nicht.',
  ownTask: (game) =>
    `Von hier aus hast du verloren (${gameName(game)}). Finde einen Zug, mit dem die Partie lösbar bleibt.`,
  solvedToday: 'Du hast das heutige Rätsel gelöst. Morgen gibt es ein neues.',
  stock: 'Stapel, nächste Karte zuerst',
  waste: 'Ablage, oberste Karte zuerst',
  cards: cardNames,
  right: 'Richtig.',
  answer: 'Die Lösung:',
  wrong: 'Damit verlierst du.',
  unsure: 'Diesen Zug konnte der Löser nicht beurteilen. Versuche einen anderen.',
  whyNot: 'Warum die anderen Züge verlieren',
  move: (move) =>
    move.kind === 'remove'
      ? `${capital(theCards(cardsOf(move), 'accusative'))} nehmen:`
      : move.kind === 'turn'
        ? 'Vom Stapel ziehen:'
        : 'Die Ablage wenden:',
  showAnswer: 'Lösung zeigen',
  next: 'Nächstes Rätsel',
};
