/** Games and house rules as text: `relaxed`, `redeals:0,cover:yes`. */
import {
  HOUSE_RULES,
  HOUSE_RULE_NAMES,
  hasHouseRules,
  isGameId,
  withHouseRules,
  type Game,
  type GameFault,
  type HouseRule,
  type HouseRules,
} from '../engine/games';
import { fail, ok, type Result } from '../engine/result';

export type GameTextFault =
  | GameFault
  | { readonly code: 'unknown-game' | 'unknown-rule'; readonly token: string }
  | {
      readonly code: 'bad-value';
      readonly rule: HouseRule;
      readonly token: string;
      readonly values: readonly string[];
    }
  | { readonly code: 'rule-twice'; readonly rule: HouseRule };

export const formatRedeals = (redeals: number): string => (redeals === Infinity ? 'any' : String(redeals));

function formatValue(value: string | number | boolean): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? formatRedeals(value) : value;
}

/** Always in the same order, so equal rules are equal text. Empty for none. */
export const formatHouseRules = (house: HouseRules): string =>
  HOUSE_RULE_NAMES.flatMap((name) => {
    const value = house[name];
    return value === undefined ? [] : `${name}:${formatValue(value)}`;
  }).join();

function parseHouseRules(text: string): Result<HouseRules, GameTextFault> {
  const house: Partial<Record<HouseRule, unknown>> = {};
  for (const entry of text.split(',').filter((part) => part.trim() !== '')) {
    const [name = '', ...rest] = entry.split(':').map((part) => part.trim());
    const rule = HOUSE_RULE_NAMES.find((known) => known === name.toLowerCase());
    if (!rule) return fail({ code: 'unknown-rule', token: name });
    const token = rest.join(':');
    const values = HOUSE_RULES[rule].map(formatValue);
    const value = HOUSE_RULES[rule][values.indexOf(token.toLowerCase())];
    if (value === undefined) return fail({ code: 'bad-value', rule, token, values });
    if (rule in house && house[rule] !== value) return fail({ code: 'rule-twice', rule });
    house[rule] = value;
  }
  return ok(house as HouseRules);
}

export function parseGame(id: string, rules = ''): Result<Game, GameTextFault> {
  const name = id.trim().toLowerCase();
  if (!isGameId(name)) return fail({ code: 'unknown-game', token: id });
  const house = parseHouseRules(rules);
  return house.ok ? withHouseRules(name, house.value) : house;
}

/** `relaxed`, or `relaxed/redeals:0`: one name for each game that has statistics of its own. */
export const gameKey = (game: Game): string =>
  hasHouseRules(game) ? `${game.id}/${formatHouseRules(game.house)}` : game.id;

export function parseGameKey(key: string): Result<Game, GameTextFault> {
  const [id = '', ...rules] = key.split('/');
  return parseGame(id, rules.join('/'));
}
