/** The names of games, deals and levels, and the figures of a game. */
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import type { DealChoice } from '../coach/levels';
import { hasHouseRules, type Game, type GameId } from '../engine/games';
import type { Source } from '../notation/link';
import { wayOf } from '../progress/ways';
import { date } from './format';
import { i18n, languageInUse } from './language';

const GAME_NAMES: Record<GameId, MessageDescriptor> = {
  relaxed: msg`Relaxed Pyramid`,
  unlimited: msg`Unlimited Pyramid`,
  strict: msg`Strict Pyramid`,
  triangle: msg`Triangle`,
  cheops: msg`Cheops`,
  thirteens: msg`Thirteens`,
  giza: msg`Giza`,
  kingtut: msg`King Tut`,
  apophis: msg`Apophis`,
};

const LEVEL_NAMES: Record<DealChoice, MessageDescriptor> = {
  easy: msg`Easy`,
  medium: msg`Medium`,
  hard: msg`Hard`,
  expert: msg`Expert`,
  winnable: msg`Any winnable`,
  any: msg`Any shuffle`,
};

/** With no word of house rules. */
export const baseName = (id: GameId): string => i18n._(GAME_NAMES[id]);

export const gameName = (game: Game): string =>
  hasHouseRules(game) ? t`${{ game: baseName(game.id) }}, house rules` : baseName(game.id);

export const levelName = (level: DealChoice): string => i18n._(LEVEL_NAMES[level]);

/** A date that must fit in the header. */
const briefDate = (day: string): string =>
  date(day, { dateStyle: languageInUse.getState().briefDates ?? 'medium' });

export function sourceName(source: Source): string {
  const { title } = wayOf({ source });
  const day = title.values?.date;
  const withDate = { ...title, values: { ...title.values, date: day && briefDate(`${day}`) } };
  return i18n._(withDate);
}

export const moveCount = (count: number): string => plural(count, { one: '# move', other: '# moves' });
export const pointCount = (count: number): string => plural(count, { one: '# point', other: '# points' });
export const boardCount = (count: number): string => plural(count, { one: '# board', other: '# boards' });
