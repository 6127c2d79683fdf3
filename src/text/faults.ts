/** What is wrong with a written game, position, goal or link. Cards are named in the notation, as they were typed. */
import { plural, t } from '@lingui/core/macro';
import { LEVELS } from '../coach/levels';
import { GAME_IDS, HOUSE_RULE_NAMES, takesHouseRules } from '../engine/games';
import { MAX_DEAL } from '../engine/shuffle';
import type { GoalFault } from '../notation/goals';
import { LAST_STAGE, TODAY_ASKS, type OpenFault } from '../notation/link';
import { describeLinkedDeckFault } from './deckFaults';
import { commas, date, number, or, quoted } from './format';

export type NotationFault = OpenFault | GoalFault;

export function describeFault(fault: NotationFault): string {
  const token = 'token' in fault ? quoted(fault.token) : '';
  switch (fault.code) {
    case 'unknown-game':
      return t`There is no game ${token}.`;
    case 'unknown-rule':
      return t`There is no house rule ${token}. The rules are ${{ rules: commas(HOUSE_RULE_NAMES) }}, written as in redeals:0,cover:yes.`;
    case 'bad-value':
      return t`The rule ${{ rule: fault.rule }} cannot be ${token}. Its values are ${{ values: commas(fault.values) }}.`;
    case 'rule-twice':
      return t`The rule ${{ rule: fault.rule }} is given twice, with different values.`;
    case 'no-house-rules':
      return t`The game ${{ game: fault.game }} takes no house rules. Those that do are ${{ games: commas(GAME_IDS.filter(takesHouseRules)) }}.`;
    case 'bad-field':
      return t`The rule ${{ rule: fault.field }} has a value that cannot be played.`;
    case 'stock-does-not-fit':
      return t`A game has a stock exactly when its board holds fewer than 52 cards.`;
    case 'refill-under-cards':
      return t`A stock cannot refill a board whose cards cover each other.`;
    case 'redeal-without-waste':
      return t`A game with no waste cannot have redeals.`;
    case 'endless-wastes':
      return t`A game with three wastes needs a limit on its redeals.`;

    case 'position-parts':
      return t`A position has four parts, BOARD/STOCK/WASTE/REDEALS, and this has ${{ found: fault.found }}.`;
    case 'not-a-card':
      if (fault.pile === 'stock') return t`${token} in the stock is not a card such as Th.`;
      if (fault.pile === 'waste') return t`${token} in the waste is not a card such as Th.`;
      return t`${token} on the board is not a card such as Th, or -- for an emptied slot.`;
    case 'bad-redeals':
      return t`The redeals left must be a number or "any", not ${token}.`;
    case 'slot-count':
      return t`The board has ${{ wanted: fault.wanted }} slots, and this lists ${{ found: fault.found }}. Write -- for each emptied slot.`;
    case 'waste-count': {
      const { wanted, found } = fault;
      return plural(wanted, {
        0: 'This game has no waste, so that part must be empty.',
        one: `This game has one waste, and this lists ${found}.`,
        other: `This game has # wastes, with commas between them, and this lists ${found}.`,
      });
    }
    case 'doubled-card':
      return t`${{ card: fault.card }} is doubled: it appears more than once.`;
    case 'emptied-under':
      return t`${{ card: fault.card }} is still on the board, but a slot that it covers is emptied.`;
    case 'too-many-redeals':
      return t`Too many redeals are left: these rules allow ${{ most: fault.most }}.`;
    case 'too-many-cards':
      return t`There are ${{ count: number(fault.count) }} cards, and a deck has 52.`;
    case 'unseen-cards':
      return t`The stock holds cards not yet seen (??): ${{ count: fault.count }} in all. Every card must be known.`;
    case 'unfilled-slot':
      return t`A slot is emptied while the stock still has cards to refill it.`;
    case 'no-stock':
      return t`This game has no stock, so that part must be empty.`;
    case 'bad-goal':
      return t`${token} is not a goal. A goal is written as score, score:400, rank:A or rank:A:3.`;

    case 'bad-deal':
      return t`${token} is not a deal number. They run from 0 to ${{ last: MAX_DEAL }}.`;
    case 'bad-date':
      return t`${token} is not a date. A daily link needs one such as 2026-12-25.`;
    case 'bad-stage':
      return t`${token} is not a stage of the journey. They run from 1 to ${{ last: LAST_STAGE }}.`;
    case 'bad-level':
      return t`${token} is not a level. A link can ask for ${{ levels: or(LEVELS) }}.`;
    case 'bad-deck':
      return t`Its deck is faulty. ${{ cause: describeLinkedDeckFault(fault.fault) }}`;
    case 'two-deals':
      return t`It gives both "${{ first: fault.names[0] }}" and "${{ second: fault.names[1] }}", and can have only one.`;
    case 'not-begun':
      return t`The daily challenge of ${{ date: date(fault.date) }} has not begun yet.`;
    case 'bad-puzzle':
      return t`${token} is not a puzzle. A link needs one such as gentle-7.`;
    case 'bad-today':
      return t`Today has no ${token}. A link can ask for ${{ asks: or(TODAY_ASKS) }}.`;
    case 'bad-challenge':
      return t`${token} is not a goal such as moves:40, score:600 or rank:9:4, with a number from 1 up.`;
    case 'goal-without-cards':
      return t`A goal needs a deal, a deck or a position beside it.`;
    case 'goal-needs-relaxed':
      return t`A score or rank goal is for Relaxed Pyramid, with no house rule but redeals.`;
    case 'goal-without-choices':
      return t`This game is pure luck, so it takes no goal.`;
    case 'house-daily':
      return t`A game under house rules has no daily challenge.`;
    case 'no-levels':
      return t`This game is pure luck, so it has no levels.`;
  }
}
