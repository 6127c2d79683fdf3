import { hasHouseRules, type Game } from '../../engine/games';
import { gameText } from '../../text/en/games';
import { pickerText } from '../../text/en/picker';
import { useText } from '../useText';

/** A game's name with what its house rules change, for lists in which two could otherwise look alike. */
export function useGameName(): (game: Game) => string {
  const { names } = useText(gameText);
  const t = useText(pickerText).changes;
  return (game) => {
    if (!hasHouseRules(game)) return names[game.id];
    const { stock, redeals, goal, cover } = game.house;
    const changes = [
      stock && t.stocks[stock as keyof typeof t.stocks],
      redeals !== undefined && t.redeals(redeals),
      goal && t.goals[goal],
      cover && t.cover,
    ];
    return [names[game.id], ...changes.filter(Boolean)].join(' · ');
  };
}
