import { GAMES, HOUSE_RULES, withHouseRules } from '../../src/engine/games';
import { checkRules } from '../../src/engine/rules';

/** Every set of house rules on either board. The other three games that take them repeat Relaxed Pyramid's. */
export const HOUSE_GAMES = ['relaxed', 'triangle'].flatMap((id) =>
  Object.entries(HOUSE_RULES)
    .reduce(
      (sets, [name, values]) => sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
      [{}],
    )
    .map((house) => withHouseRules(id, house).value),
);

/** Rules that no game uses yet, but that the engine accepts, so the solver must be right for them too. */
const UNUSED = [
  ['cheops', { redeals: 1 }],
  ['cheops', { cover: true }],
  ['cheops', { goal: 'board' }],
  ['cheops', { stock: 'closed', redeals: 1 }],
  ['cheops', { stock: 'three', goal: 'board', redeals: Infinity }],
  ['cheops', { board: 'inverted' }],
  ['apophis', { goal: 'board', cover: true }],
  ['apophis', { match: 'neighbour' }],
  ['giza', { cover: true }],
  ['giza', { match: 'neighbour' }],
].map(([id, changes]) => checkRules({ ...GAMES[id].rules, ...changes }).value);

/** The nine games come several times, as most play is in them. */
export const RULE_SETS = [
  ...HOUSE_GAMES.map((game) => game.rules),
  ...UNUSED,
  ...Array(4)
    .fill(Object.values(GAMES).map((game) => game.rules))
    .flat(),
];
