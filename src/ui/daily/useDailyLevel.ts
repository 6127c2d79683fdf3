import { useMemo } from 'react';
import type { Level } from '../../coach/levels';
import type { Game } from '../../engine/games';
import { deal } from '../../engine/position';
import { hasChoices } from '../../engine/rules';
import { numberedDeck } from '../../engine/shuffle';
import { dailyDeal } from '../../challenges/daily';
import { useAnswer } from '../useAnswer';

/** Null until the worker has rated that date's deal, and in a game with no choices. */
export function useDailyLevel(game: Game, date: string): Level | null {
  const start = useMemo(
    () => (hasChoices(game.rules) ? deal(game.rules, numberedDeck(dailyDeal(game.id, date))) : null),
    [game, date],
  );
  return useAnswer('rating', start).answer?.level ?? null;
}
