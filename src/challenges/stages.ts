/** The stages that `scripts/choose-stages.ts` found. A stage's number, cards and goal are permanent. */
import { GAMES, type GameId } from '../engine/games';
import { parsePosition } from '../notation/position';
import { parseChallengeGoal } from '../notation/goals';
import type { Challenge } from './challenge';
import TABLE from './stages.json' with { type: 'json' };

export function stageOf(stage: number): Challenge {
  const { game: id, boards, goal, par } = TABLE[stage - 1]!;
  const game = GAMES[id as GameId];
  const [position, ...ahead] = boards.map((text) => {
    const board = parsePosition(text, game.rules);
    if (!board.ok) throw new Error(`A board of stage ${stage} cannot be read: ${board.error.code}`);
    return board.value;
  });
  return { game, run: { position: position!, ahead, goal: goal ? parseChallengeGoal(goal) : null }, par };
}
