import type { GameId } from '../engine/games';
import { numberedDeck } from '../engine/shuffle';
import type { Dealing, Source } from './attempt';
import TABLES from './proved/starters.json' with { type: 'json' };
import { STARTERS, provedDeal } from './provedDeals';

/** `chance` is from 0 up to 1. Seven digits at most, so that the number is easy to pass on. */
export const anyDeal = (chance: number): number => 1 + Math.floor(chance * 9_999_999);

export const starterDeal = (game: GameId, chance: number): number =>
  provedDeal(STARTERS, (TABLES as Record<string, string>)[game]!, Math.floor(chance * STARTERS.length));

export const numbered = (deal: number, winnable: boolean | null): Dealing => ({
  source: { kind: 'deal', deal },
  deck: numberedDeck(deal),
  winnable,
});

/** The cards that a source stands for. The table of dailies is loaded only when one is wanted. */
export async function dealingOf(game: GameId, source: Source): Promise<Dealing> {
  if (source.kind === 'deal') return numbered(source.deal, null);
  if (source.kind === 'deck') return { source, deck: source.deck, winnable: null };
  const { dailyDeal } = await import('./daily');
  return { source, deck: numberedDeck(dailyDeal(game, source.date)), winnable: true };
}
