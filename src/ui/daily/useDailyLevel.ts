import { useEffect, useState } from 'react';
import type { Level } from '../../coach/levels';
import type { Game } from '../../engine/games';
import { deal } from '../../engine/position';
import { hasChoices } from '../../engine/rules';
import { numberedDeck } from '../../engine/shuffle';
import { dailyDeal } from '../../progress/daily';
import { useApp } from '../context';

/** Null until the worker has rated that date's deal, and in a game with no choices. */
export function useDailyLevel(game: Game, date: string): Level | null {
  const app = useApp();
  const number = dailyDeal(game.id, date);
  const [rated, setRated] = useState<{ game: Game; number: number; level: Level | null } | null>(null);
  useEffect(() => {
    if (!hasChoices(game.rules)) return;
    const cancel = new AbortController();
    void app.solver
      .ask('rating', deal(game.rules, numberedDeck(number)), cancel.signal)
      .then((rating) => rating && setRated({ game, number, level: rating.level }));
    return () => cancel.abort();
  }, [app, game, number]);
  return rated?.game === game && rated.number === number ? rated.level : null;
}
