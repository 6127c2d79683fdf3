import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchChallenges } from './challenges';
import { benchCoach } from './coach';
import { benchPage } from './page';
import { loadDecks } from './solver/command';
import { benchGames, benchHouseRules } from './solver/games';
import { benchGoals } from './solver/goals';
import { benchRelaxed } from './solver/relaxed';

const PARTS = ['relaxed', 'games', 'house', 'goals', 'coach', 'challenges', 'page'];

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: PARTS.join() },
    decks: { type: 'string' },
    count: { type: 'string', default: '300' },
    peer: { type: 'string' },
    'goal-count': { type: 'string', default: '30' },
    deals: { type: 'string', default: '10000' },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const whole = (name: 'count' | 'goal-count' | 'deals'): number =>
  /^[1-9]\d*$/.test(values[name]) ? Number(values[name]) : refuse(`--${name} takes a whole number from 1.`);

const parts = values.only.split(',');
if (!parts.every((part) => PARTS.includes(part))) refuse(`--only takes any of ${PARTS.join(', ')}.`);

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
if (parts.includes('relaxed')) benchRelaxed(loadDecks(values.decks, whole('count')), values.peer);
if (parts.includes('games')) benchGames(whole('deals'));
if (parts.includes('house')) benchHouseRules();
if (parts.includes('goals')) benchGoals(loadDecks(values.decks, whole('goal-count')), values.peer);
if (parts.includes('coach')) benchCoach();
if (parts.includes('challenges')) benchChallenges();
if (parts.includes('page')) await benchPage();
