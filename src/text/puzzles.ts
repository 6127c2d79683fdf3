/** The names of puzzles and habits. */
import type { MessageDescriptor } from '@lingui/core';
import type { Habit, Strength } from '../notation/puzzles';
import { msg, t } from '@lingui/core/macro';
import { i18n } from './language';

const STRENGTHS: Record<Strength, MessageDescriptor> = {
  gentle: msg`Gentle`,
  tricky: msg`Tricky`,
  fiendish: msg`Fiendish`,
};

const HABITS: Record<Habit, { name: MessageDescriptor; tip: MessageDescriptor }> = {
  lastPartner: {
    name: msg`Last partner`,
    tip: msg`Before you use a card, see whether another has no partner but that one.`,
  },
  pileCard: {
    name: msg`Pile card first`,
    tip: msg`Where a card on the board would do, the one from the piles may be needed later.`,
  },
  wrongTwin: {
    name: msg`Wrong twin`,
    tip: msg`When two cards of one rank would do, look at what each of them covers.`,
  },
  turnedPast: {
    name: msg`Turning past`,
    tip: msg`Before you turn, see whether a card on the piles is needed now.`,
  },
  tooSoon: {
    name: msg`Pairing too soon`,
    tip: msg`A pair that can be made need not be. Sometimes the turn comes first.`,
  },
};

export const strengthName = (strength: Strength): string => i18n._(STRENGTHS[strength]);
export const habitName = (habit: Habit | null): string =>
  habit ? i18n._(HABITS[habit].name) : t`Other mistakes`;
export const habitTip = (habit: Habit): string => i18n._(HABITS[habit].tip);
