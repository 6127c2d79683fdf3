/** The words and the sound of the latest event. */
import { cardsOf } from '../engine/moves';
import type { Sound } from '../platform/platform';
import { outcomeNow } from '../progress/attempt';
import { livePosition, type State } from '../store/state';
import { gameName, sourceName } from '../text/en/games';
import { describeEnd, describePlay } from '../text/narration';
import { cardName, cardNames, doing } from '../text/words';

export function feedbackOf(state: State): [Sound | null, string] {
  const { event, attempt, hint } = state;
  const moved = (sound: Sound, text: string): [Sound, string] => [
    ({ won: 'win', stuck: 'stuck', playing: sound } as const)[outcomeNow(attempt)],
    `${text} ${describeEnd(livePosition(state))}`.trim(),
  ];
  switch (event?.kind) {
    case undefined:
      return [null, ''];
    case 'played': {
      const { move } = attempt.history.steps[event.from]!;
      const sound = move.kind !== 'remove' ? move.kind : move.cards.length > 1 ? 'pair' : 'king';
      return moved(sound, describePlay(attempt.history, event.from));
    }
    case 'undone':
      return moved('undo', event.move ? `Undid ${doing(event.move)}.` : 'Restart undone.');
    case 'wentBack':
      return moved('undo', `Back to before move ${attempt.history.cursor + 1}.`);
    case 'restarted':
      return moved('redeal', 'Restarted. Undo brings the game back.');
    case 'selected':
    case 'mismatch':
      return ['pick', ''];
    case 'covered':
      return ['refuse', `${cardName(event.card)} is covered by ${cardNames(event.covers)}.`];
    case 'noTurn':
      return ['refuse', 'The stock cannot be turned.'];
    case 'opened':
      return ['deal', `${gameName(attempt.game)}, ${sourceName(attempt.source)}.`];
    case 'sound':
      return ['pick', event.on ? 'Sound on.' : 'Sound off.'];
    case 'hint': {
      if (!hint || hint === 'wanted') return [null, ''];
      const cards = hint.move ? cardsOf(hint.move) : [];
      return ['hint', `Hint: ${cards.length > 0 ? `${cardNames(cards)}. ` : ''}${hint.text}`];
    }
  }
}
