import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { GAME_IDS, isGameId } from '../src/engine/games';
import { benchChallenges } from './challenges';
import { benchCoach } from './coach';
import { benchPage } from './page';
import { benchProgress } from './progress';
import { builtIn, fromUser, loadDecks } from './solver/command';
import { benchGames, benchHouseRules } from './solver/games';
import { benchGoals } from './solver/goals';
import { benchRelaxed } from './solver/relaxed';

const PARTS = ['relaxed', 'games', 'house', 'goals', 'coach', 'challenges', 'progress', 'page'];

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: PARTS.join() },
    decks: { type: 'string' },
    count: { type: 'string', default: '300' },
    peer: { type: 'string' },
    older: { type: 'string' },
    games: { type: 'string', default: GAME_IDS.join() },
    'house-deals': { type: 'string', default: '200' },
    'goal-count': { type: 'string', default: '30' },
    deals: { type: 'string', default: '10000' },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const whole = (name: 'count' | 'goal-count' | 'deals' | 'house-deals'): number =>
  /^[1-9]\d*$/.test(values[name]) ? Number(values[name]) : refuse(`--${name} takes a whole number from 1.`);

const parts = values.only.split(',');
if (!parts.every((part) => PARTS.includes(part))) refuse(`--only takes any of ${PARTS.join(', ')}.`);
const games = values.games.split(',');
if (!games.every(isGameId)) refuse(`--games takes any of ${GAME_IDS.join(', ')}.`);
const folder = values.older && fromUser(values.older);
if (folder && !existsSync(`${folder}/dist-cli/main.js`))
  refuse(`--older takes a folder that holds dist-cli/main.js, and ${folder} does not.`);
const rivals = { older: folder ? builtIn(folder) : null, peer: values.peer };

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
if (parts.includes('relaxed')) benchRelaxed(loadDecks(values.decks, whole('count')), rivals);
if (parts.includes('games')) benchGames(games, whole('deals'), rivals);
if (parts.includes('house')) benchHouseRules(whole('house-deals'), rivals);
if (parts.includes('goals')) benchGoals(loadDecks(values.decks, whole('goal-count')), rivals);
if (parts.includes('coach')) benchCoach();
if (parts.includes('challenges')) benchChallenges();
if (parts.includes('progress')) await benchProgress();
if (parts.includes('page')) await benchPage(folder);
