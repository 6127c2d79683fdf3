import { historyOf, instructionsOf, type Instruction, type Place } from '../coach/instructions';
import type { Card } from '../engine/cards';
import { byGoal, type ByGoal, type Goal } from '../engine/goals';
import { formatMove } from '../notation/moves';
import { printedRank } from '../text/cards';
import { moveCount } from '../text/games';
import type { Answer } from './answer';
import type { Start } from './starts';

export const formatJson = ({ verdict, moves, ...more }: Answer, ms: number): string =>
  `${JSON.stringify({ verdict, moves: moves.map(formatMove), ms: Number(ms.toFixed(3)), ...more })}\n`;

function placeName(place: Place): string {
  if (place.pile === 'board') return `row ${place.row}, card ${place.card}`;
  return place.pile === 'waste' && place.waste ? `waste ${place.waste}` : place.pile;
}

/** Suits that the input never gave would mislead, so there a card is a rank and a place. */
function formatStep({ turns, cards }: Instruction, suited: boolean): string {
  const lead = turns.flatMap((times, run) => [
    ...(run > 0 ? ['redeal'] : []),
    ...(times > 0 ? [times === 1 ? 'turn once' : `turn ${times} times`] : []),
  ]);
  const names = cards.map(({ card, place }) =>
    suited ? card : `${printedRank(card)} (${placeName(place)})`,
  );
  return [...lead, `remove ${names.join(suited ? '+' : ' + ')}`].join(', ');
}

/** A line is one turn out of step in a game that starts otherwise, so the answer says how this one does. */
function pilesAtStart({ position: { stock, wastes }, suited }: Start): string[] {
  if (wastes.length === 0) return [];
  const name = (card?: Card): string => (card === undefined ? 'nothing' : suited ? card : printedRank(card));
  const tops = wastes.map((waste) => name(waste.at(-1))).join(', ');
  const how = wastes.flat().length === 0 ? 'empty' : `with ${tops} on top`;
  const next = stock.length > 0 ? `; the stock's first card is ${name(stock[0])}` : '';
  return [`${wastes.length > 1 ? 'The wastes start' : 'The waste starts'} ${how}${next}.`];
}

const lengthProof = (shortest?: boolean): string =>
  shortest === undefined ? '' : shortest ? ', the fewest possible' : ', not proved shortest';

function headline({ verdict, moves, shortest }: Answer, goal: Goal | null): string {
  if (verdict === 'unwinnable') return 'unwinnable. No order of moves wins.';
  if (verdict === 'unknown') return 'unknown. The search reached its limit.';
  if (goal) return 'winnable.';
  return `winnable in ${moveCount(moves.length)}${lengthProof(shortest)}.`;
}

const GAINS: ByGoal<string, Goal> = {
  score: () => 'Challenge score',
  rank: ({ rank }) => `Cards of rank ${rank}`,
};

function gain({ moves, value, best, reached, shortest }: Answer, goal: Goal | null): string[] {
  if (!goal) return [];
  const what = byGoal(GAINS, goal);
  const proof = best ? ', the most possible' : reached ? '' : ', not proved the most';
  const target =
    reached === undefined ? '' : ` The target of ${goal.target} is ${reached ? '' : 'not '}reached.`;
  return [`${what}: ${value}${proof}, in ${moveCount(moves.length)}${lengthProof(shortest)}.${target}`];
}

function rating({ level, chance }: Answer): string[] {
  if (!level || chance === undefined) return [];
  return [`Level: ${level}. Sensible play wins it ${Math.round(chance * 100)} times in 100.`];
}

export function formatText(answer: Answer, start: Start, goal: Goal | null): string {
  const steps = instructionsOf(historyOf(start.position, answer.moves));
  const notes = [
    ...start.notes,
    ...rating(answer),
    ...gain(answer, goal),
    ...(steps.length > 0 ? pilesAtStart(start) : []),
  ];
  return [
    `${start.name}: ${headline(answer, goal)}`,
    ...notes.map((note) => `      ${note}`),
    ...steps.map((step, index) => `${String(index + 1).padStart(4)}. ${formatStep(step, start.suited)}`),
    '',
  ].join('\n');
}
