import type { GoalFault } from '../notation/goals';
import type { PositionFault } from '../notation/position';
import type { GameTextFault } from '../notation/rules';
import type { faults } from './en/faults';

export type NotationFault = GameTextFault | PositionFault | GoalFault;

/** The sentence for a fault in written rules, a position or a goal, from one language's catalogue. */
export function describeFault(fault: NotationFault, text: typeof faults): string {
  switch (fault.code) {
    case 'unknown-game':
      return text.unknownGame(fault.token);
    case 'unknown-rule':
      return text.unknownRule(fault.token);
    case 'bad-value':
      return text.badValue(fault.rule, fault.token, fault.values);
    case 'rule-twice':
      return text.ruleTwice(fault.rule);
    case 'no-house-rules':
      return text.noHouseRules(fault.game);
    case 'bad-field':
      return text.badField(fault.field);
    case 'stock-does-not-fit':
    case 'refill-under-cards':
    case 'redeal-without-waste':
    case 'endless-wastes':
      return text.unplayable[fault.code];
    case 'position-parts':
      return text.positionParts(fault.found);
    case 'not-a-card':
      return text.notACard[fault.pile](fault.token);
    case 'bad-redeals':
      return text.badRedeals(fault.token);
    case 'slot-count':
      return text.slotCount(fault.found, fault.wanted);
    case 'waste-count':
      return text.wasteCount(fault.found, fault.wanted);
    case 'doubled-card':
      return text.doubledCard(fault.card);
    case 'emptied-under':
      return text.emptiedUnder(fault.card);
    case 'too-many-redeals':
      return text.tooManyRedeals(fault.most);
    case 'too-many-cards':
      return text.tooManyCards(fault.count);
    case 'unseen-cards':
      return text.unseenCards(fault.count);
    case 'unfilled-slot':
      return text.unfilledSlot;
    case 'no-stock':
      return text.noStock;
    case 'bad-goal':
      return text.badGoal(fault.token);
  }
}
