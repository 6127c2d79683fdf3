import { plural, select, t } from '@lingui/core/macro';
import { rankOf, type Card } from '../../engine/cards';
import { outcomeOf } from '../../engine/outcome';
import { freeCards } from '../../engine/position';
import { scoreOf } from '../../engine/score';
import { current, seek } from '../../play/history';
import type { RunMove } from '../../play/run';
import { hintedMove, livePosition, type App, type State } from '../../store/state';
import { cardNames, spokenCards } from '../../text/cards';
import { capital } from '../../text/format';

function played(move: RunMove): string {
  if (move.kind === 'next') return t`Another board.`;
  if (move.kind === 'remove') return t`Removed ${{ cards: spokenCards(move.cards) }}.`;
  return move.kind === 'turn' ? t`Turned.` : t`Redealt.`;
}

function undone(move: RunMove): string {
  if (move.kind === 'next') return t`Another board.`;
  if (move.kind === 'remove') return t`Put back ${{ cards: spokenCards(move.cards) }}.`;
  return move.kind === 'turn' ? t`Undid turning the stock.` : t`Undid redealing.`;
}

const covered = (card: Card, covers: readonly Card[]): string =>
  capital(
    select(
      { rank: rankOf(card) },
      { other: `${{ card: spokenCards([card]) }} is covered by ${{ covers: spokenCards(covers) }}.` },
    ),
  );

/** Whatever has a message on the screen is read from there, and is not said here as well. */
function sentencesOf(state: State): string[] {
  const { event, attempt } = state;
  const position = livePosition(state);
  switch (event?.kind) {
    case 'played': {
      const { steps, cursor } = attempt.history;
      const wasFree = freeCards(current(seek(attempt.history, event.from)));
      const freed = freeCards(position).filter((card) => !wasFree.includes(card));
      // Worded unlike the end panel's headings, which must each be in the page once.
      const end = {
        won: t`The game is won, with ${{ score: scoreOf(position) }} points.`,
        stuck: t`The game is stuck.`,
        playing: '',
      }[outcomeOf(position)];
      const moves = steps.slice(event.from, cursor).map(({ move }) => played(move));
      return [
        ...moves,
        freed.length > 0
          ? plural({ count: freed.length }, { other: `Now free: ${{ cards: cardNames(freed) }}.` })
          : '',
        end,
      ];
    }
    case 'undone':
      return [event.move ? undone(event.move) : t`Restart undone.`];
    case 'covered':
      return [covered(event.card, event.covers)];
    case 'opened':
      return outcomeOf(position) === 'playing'
        ? [t`Free cards: ${{ cards: cardNames(freeCards(position)) }}.`]
        : [];
    case 'sound':
      return [event.on ? t`Sound on.` : t`Sound off.`];
    case 'hint': {
      const move = hintedMove(state);
      return move?.kind === 'remove' ? [t`Hint: ${{ cards: cardNames(move.cards) }}.`] : [];
    }
    case 'selected':
    case 'mismatch':
    case 'dropped':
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
