import { cardsOf } from '../../engine/moves';
import { outcomeOf } from '../../engine/outcome';
import { freeCards } from '../../engine/position';
import { scoreOf } from '../../engine/score';
import { current, seek } from '../../play/history';
import { hintedMove, livePosition, type App, type State } from '../../store/state';
import { spokenText } from '../../text/en/spoken';
import { textOf } from '../../text/language';

/** Whatever has a message on the screen is read from there, and is not said here as well. */
function sentencesOf(state: State): string[] {
  const t = textOf(spokenText);
  const { event, attempt } = state;
  const position = livePosition(state);
  switch (event?.kind) {
    case 'played': {
      const { steps, cursor } = attempt.history;
      const wasFree = freeCards(current(seek(attempt.history, event.from)));
      const freed = freeCards(position).filter((card) => !wasFree.includes(card));
      const end = { won: t.won(scoreOf(position)), stuck: t.stuck, playing: '' }[outcomeOf(position)];
      const moves = steps.slice(event.from, cursor).map(({ move }) => t.played(move));
      return [...moves, freed.length > 0 ? t.freed(freed) : '', end];
    }
    case 'undone':
      return [event.move ? t.undone(event.move) : t.restartUndone];
    case 'covered':
      return [t.covered(event.card, event.covers)];
    case 'opened':
      return outcomeOf(position) === 'playing' ? [t.opened(freeCards(position))] : [];
    case 'sound':
      return [event.on ? t.soundOn : t.soundOff];
    case 'hint': {
      const move = hintedMove(state);
      return move?.kind === 'remove' ? [t.hinted(cardsOf(move))] : [];
    }
    case 'selected':
    case 'mismatch':
    case 'noTurn':
    case 'restarted':
    case 'wentBack':
    case undefined:
      return [];
  }
}

/** It speaks after the paint, so that a move does not wait for its words. */
export function startAnnouncer({ store, platform }: App): void {
  const announce = (state: State): void =>
    platform.afterPaint(() => {
      const textContent = sentencesOf(state).filter(Boolean).join(' ');
      // A new node each time, so that the same words twice running are read twice.
      const words = Object.assign(document.createElement('p'), { textContent });
      if (textContent) document.getElementById('announcer')?.replaceChildren(words);
    });
  // The player may have moved while this file was on its way.
  announce(store.getState());
  store.subscribe((state, before) => state.event !== before.event && announce(state));
}
