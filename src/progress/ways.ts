/** The ways of playing. Each says how an attempt of its kind is stored, titled, linked, counted and left. */
import * as v from 'valibot';
import { ideaShownBy, placeOf, type Place } from '../challenges/journey';
import type { Idea } from '../coach/guide';
import type { Par } from '../coach/stars';
import { DEFAULT_GAME, type Game } from '../engine/games';
import { gathers, type ChallengeGoal } from '../engine/goals';
import { MAX_DEAL } from '../engine/shuffle';
import { formatLink, formatTodayLink, LAST_STAGE, type GameSource, type Source } from '../notation/link';
import { DRILLS, HABITS, STRENGTHS, formatPractice } from '../notation/puzzles';
import { dayWon } from './records/days';
import type { Progress } from './records/types';
import { Count, Day, DeckText, Goal, PositionText } from './schemas';
import { fingerprint, memoised, type ByName } from './values';

export interface Way {
  /** A message of the catalogues, in English. A value named `date` is shown as a date. */
  readonly title: { readonly id: string; readonly values?: ByName<string | number> };
  /** The query that opens these cards again. */
  link(game: Game): string;
  /** Whether that link stands in the address while the attempt is at the table. */
  readonly inAddress: boolean;
  /** Whether it counts in its game's statistics and win streak. */
  readonly counted: boolean;
  /** What a win adds to progress besides. */
  earns?(stars: number, game: Game): Partial<Progress>;
  /** The best stars of all tries, where no list or map shows them. */
  best?(progress: Progress, game: Game): number | undefined;
  /** Choosing its game may open it, and any link to its cards resumes it. Otherwise only its own link does. */
  readonly ordinary: boolean;
  /** Whether it is a detour: left untouched for free, and at its end it offers the game that it interrupted. */
  readonly detour: boolean;
  /** Whether the stock and the waste are laid open, as an endgame needs, and a tight limit of moves. */
  readonly openPiles?: boolean;
  /** Whether it comes with the game, and so has a proved par from the moment that it is dealt. */
  readonly shipped?: boolean;
  /** Whether its first move is judged, and taken back if it loses. */
  readonly puzzle?: boolean;
  /** Its place in a set of drills, from 1. A drill is one question, and ends when that is answered. */
  readonly drill?: number;
  /** Whether it is answered by pointing at a card of the board, and takes no move. */
  readonly pointing?: boolean;
  /** The date that it belongs to. On that date it is never dropped. */
  readonly date?: string;
  /** Its number in the journey. */
  readonly stage?: number;
  /** Where it is played. */
  readonly place?: Place;
  /** The idea that the coach shows on its cards. A losing move is then taken back, for free. */
  readonly guided?: Idea;
}

type Kind = Source['kind'];
type SourceOf<K extends Kind> = Extract<Source, { kind: K }>;

/** Cards that the player has named. */
const named = (source: GameSource): Omit<Way, 'title'> => ({
  link: (game) => formatLink(game, source),
  inAddress: true,
  counted: true,
  ordinary: true,
  detour: true,
});

/** A date's easy deal, goal or puzzle. */
const ofDate = ({ kind, date }: SourceOf<'easy' | 'goal' | 'puzzle'>): Omit<Way, 'title'> => ({
  link: () => formatTodayLink(kind, date),
  inAddress: true,
  counted: kind === 'easy',
  earns: (stars) => dayWon(kind === 'easy' ? DEFAULT_GAME : kind, date, stars),
  ordinary: false,
  detour: true,
  date,
});

const PRACTICE = { counted: false, ordinary: false, detour: true };
const PUZZLE = { openPiles: true, puzzle: true };

const drill = (step: number): Omit<Way, 'link'> => ({
  ...PRACTICE,
  title: /* i18n */ { id: 'Drill {step} of {count}', values: { step, count: DRILLS } },
  inAddress: false,
  drill: step,
});

const DealNumber = v.pipe(Count, v.maxValue(MAX_DEAL));

/** Where `stars` keeps the best of all tries at a challenge from a link. */
const challengeKey = (game: Game, source: SourceOf<'challenge'>): string =>
  `challenge-${fingerprint(formatLink(game, source))}`;

/** Where it keeps those of a stage of the journey. */
export const stageKey = (stage: number): string => `journey-${stage}`;

/** `fields` are those of its source, as they are stored. */
const WAYS: { readonly [K in Kind]: { fields: v.ObjectEntries; way(source: SourceOf<K>): Way } } = {
  deal: {
    fields: { deal: DealNumber },
    way: (source) => ({
      ...named(source),
      title: /* i18n */ { id: 'Deal {deal}', values: { deal: source.deal } },
    }),
  },
  deck: {
    fields: { deck: DeckText },
    way: (source) => ({ ...named(source), title: /* i18n */ { id: 'Your own deal' } }),
  },
  position: {
    fields: { position: PositionText },
    way: (source) => ({
      ...named(source),
      title: /* i18n */ { id: 'Your own position' },
      // It may begin one move from the end.
      counted: false,
    }),
  },
  daily: {
    fields: { date: Day },
    way: (source) => ({
      ...named(source),
      title: /* i18n */ { id: 'Daily, {date}', values: { date: source.date } },
      earns: (stars, game) => dayWon(game.id, source.date, stars),
      ordinary: false,
      date: source.date,
    }),
  },
  challenge: {
    fields: {
      cards: v.pipe(
        v.lazy(() => SourceSchema),
        v.check(({ kind }) => ['deal', 'deck', 'position'].includes(kind)),
      ),
      goal: Goal,
    },
    way: (source) => ({
      ...named(source),
      title:
        source.cards.kind === 'deal'
          ? /* i18n */ { id: 'Challenge, deal {deal}', values: { deal: source.cards.deal } }
          : /* i18n */ { id: 'Challenge' },
      counted: false,
      earns: (stars, game) => ({ stars: { [challengeKey(game, source)]: stars } }),
      best: ({ stars }, game) => stars[challengeKey(game, source)],
      ordinary: false,
    }),
  },
  stage: {
    fields: { stage: v.pipe(Count, v.minValue(1), v.maxValue(LAST_STAGE)), endgame: v.boolean() },
    way: ({ stage, endgame }) => ({
      title: /* i18n */ { id: 'Journey, stage {stage}', values: { stage } },
      link: () => `?journey=${stage}`,
      inAddress: true,
      counted: false,
      earns: (stars) => ({ stars: { [stageKey(stage)]: stars } }),
      ordinary: false,
      detour: true,
      openPiles: endgame,
      shipped: true,
      stage,
      place: placeOf(stage),
      guided: ideaShownBy(stage),
    }),
  },
  easy: {
    fields: { date: Day },
    way: (source) => ({
      ...ofDate(source),
      title: /* i18n */ { id: 'Daily, {date}', values: { date: source.date } },
    }),
  },
  goal: {
    fields: { date: Day },
    way: (source) => ({
      ...ofDate(source),
      title: /* i18n */ { id: 'Goal, {date}', values: { date: source.date } },
      shipped: true,
    }),
  },
  puzzle: {
    fields: { date: Day },
    way: (source) => ({
      ...ofDate(source),
      title: /* i18n */ { id: 'Puzzle, {date}', values: { date: source.date } },
      ...PUZZLE,
    }),
  },
  practice: {
    fields: { strength: v.picklist(STRENGTHS), number: Count },
    way: (source) => ({
      ...PRACTICE,
      ...PUZZLE,
      title: /* i18n */ {
        id: '{strength, select, gentle {Gentle} tricky {Tricky} other {Fiendish}} puzzle {number}',
        values: { strength: source.strength, number: source.number },
      },
      link: () => `?puzzle=${formatPractice(source)}`,
      inAddress: true,
      earns: (stars) => ({ stars: { [formatPractice(source)]: stars } }),
    }),
  },
  drill: {
    fields: { position: PositionText, habit: v.nullable(v.picklist(HABITS)), step: Count, own: v.boolean() },
    way: ({ position, step }) => ({
      ...PUZZLE,
      ...drill(step),
      link: (game) => formatLink(game, { kind: 'position', position }),
    }),
  },
  danger: {
    fields: { deal: DealNumber, step: Count },
    way: ({ deal, step }) => ({
      ...drill(step),
      link: (game) => formatLink(game, { kind: 'deal', deal }),
      pointing: true,
    }),
  },
};

export const SourceSchema = v.variant(
  'kind',
  Object.entries(WAYS).map(([kind, { fields }]) => v.object({ kind: v.literal(kind), ...fields })),
) as v.GenericSchema as v.GenericSchema<unknown, Source>;

const wayFor = memoised((source: Source, chosen: boolean, tight: boolean): Way => {
  const plain = (WAYS[source.kind].way as (source: Source) => Way)(source);
  // Any other par is found during play, and the piles would open in the middle of it.
  const way = tight && plain.shipped ? { ...plain, openPiles: true } : plain;
  // A deal that the app has chosen has no query, so that a bookmark opens the game and not that deal.
  return chosen ? { ...way, inAddress: false, detour: false } : way;
});

interface Dealt {
  readonly source: Source;
  readonly chosen?: boolean;
  readonly goal?: ChallengeGoal | null;
  readonly par?: Par | null;
}

/** With no more moves than this to spare, a hidden stock would make a test of memory. */
const TIGHT = 2;

const isTight = ({ goal, par }: Dealt): boolean =>
  !!goal && !gathers(goal) && !!par && goal.target - par.moves <= TIGHT;

export const wayOf = (cards: Dealt): Way => wayFor(cards.source, !!cards.chosen, isTight(cards));

/** Whether a win is put on record, in the statistics or anywhere else. */
export const isRecorded = (cards: Dealt): boolean => wayOf(cards).counted || !!wayOf(cards).earns;
