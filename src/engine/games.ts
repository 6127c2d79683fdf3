import { fail, ok, type Result } from './result';
import { checkRules, type RuleFields, type Rules, type RulesFault } from './rules';

const BOOK: RuleFields = {
  board: 'pyramid',
  stock: 'open',
  redeals: 2,
  match: 'thirteen',
  goal: 'pack',
  cover: false,
};

/** In the order in which they are offered. */
const PRESETS = {
  relaxed: { goal: 'board' },
  unlimited: { stock: 'closed', redeals: Infinity, goal: 'board' },
  strict: {},
  triangle: { board: 'inverted' },
  cheops: { redeals: 0, match: 'neighbour' },
  thirteens: { board: 'tenSlots', stock: 'refill', redeals: 0 },
  giza: { board: 'giza', stock: 'none', redeals: 0 },
  kingtut: { stock: 'three', redeals: Infinity, goal: 'board' },
  apophis: { stock: 'threeWastes' },
} satisfies Record<string, Partial<RuleFields>>;

export type GameId = keyof typeof PRESETS;
export const GAME_IDS = Object.keys(PRESETS) as readonly GameId[];
export const DEFAULT_GAME: GameId = 'relaxed';
export const isGameId = (text: string): text is GameId => Object.hasOwn(PRESETS, text);

/** The values that each house rule can take. */
export const HOUSE_RULES = {
  stock: ['open', 'closed', 'three'],
  redeals: [0, 1, 2, Infinity],
  goal: ['board', 'pack'],
  cover: [false, true],
} as const;

export type HouseRule = keyof typeof HOUSE_RULES;
export type HouseRules = Partial<Pick<RuleFields, HouseRule>>;
export const HOUSE_RULE_NAMES = Object.keys(HOUSE_RULES) as readonly HouseRule[];

/** A preset, and what a player has changed in it. Code reads `rules` and never branches on `id`. */
export interface Game {
  readonly id: GameId;
  /** Only the rules that differ from the preset's, so it is empty for the game itself. */
  readonly house: HouseRules;
  readonly rules: Rules;
}

function preset(id: GameId): Game {
  const rules = checkRules({ ...BOOK, ...PRESETS[id] });
  if (!rules.ok) throw new Error(`The rules of ${id} cannot be played: ${rules.error.code}`);
  return { id, house: {}, rules: rules.value };
}

export const GAMES = Object.fromEntries(GAME_IDS.map((id) => [id, preset(id)])) as Readonly<
  Record<GameId, Game>
>;

const isOffered = (name: HouseRule, value: unknown): boolean =>
  (HOUSE_RULES[name] as readonly unknown[]).includes(value);

/** The games that pair to 13 and turn a stock onto one waste. */
export const takesHouseRules = (id: GameId): boolean =>
  GAMES[id].rules.match === 'thirteen' && isOffered('stock', GAMES[id].rules.stock);

export const hasHouseRules = (game: Game): boolean => Object.keys(game.house).length > 0;

export type GameFault = RulesFault | { readonly code: 'no-house-rules'; readonly game: GameId };

export function withHouseRules(id: GameId, wanted: HouseRules): Result<Game, GameFault> {
  const own = GAMES[id].rules;
  const changed = HOUSE_RULE_NAMES.filter((name) => wanted[name] !== undefined && wanted[name] !== own[name]);
  if (changed.length === 0) return ok(GAMES[id]);
  if (!takesHouseRules(id)) return fail({ code: 'no-house-rules', game: id });
  const field = changed.find((name) => !isOffered(name, wanted[name]));
  if (field) return fail({ code: 'bad-field', field });
  const house: HouseRules = Object.fromEntries(changed.map((name) => [name, wanted[name]]));
  const rules = checkRules({ ...own, ...house });
  return rules.ok ? ok({ id, house, rules: rules.value }) : rules;
}
