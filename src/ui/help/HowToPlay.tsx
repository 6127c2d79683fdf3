/** Written from the fields of the rules, so that it cannot disagree with them. */
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { families } from '../../coach/cardsLeft';
import { hasHouseRules, type Game, type GameId } from '../../engine/games';
import { boardOf, valueLeavesAlone, wasteCount, type Rules } from '../../engine/rules';
import { printedRank } from '../../text/cards';
import { sentences } from '../../text/format';
import { gameName } from '../../text/games';
import { i18n } from '../../text/language';
import styles from './Help.module.css';

const GOALS: Record<Rules['goal'], MessageDescriptor> = {
  board: msg`Clear the board to win. The stock and waste may be left.`,
  pack: msg`Remove all 52 cards to win.`,
};

const MATCHES: Record<Rules['match'], MessageDescriptor> = {
  thirteen: msg`Pick two free cards that add up to 13, or drag one onto the other. A king goes alone, on one tap. Suits never matter.`,
  neighbour: msg`Pick two free cards of equal or neighbouring rank, or drag one onto the other. Kings pair like any card, but not with aces. Suits never matter.`,
};

const FAMILIES: Record<Rules['match'], MessageDescriptor> = {
  thirteen: msg`An ace is 1, a jack 11, a queen 12 and a king 13. These go together:`,
  neighbour: msg`Each rank pairs with itself and with those beside it in this row:`,
};

const STOCKS: Record<Rules['stock'], MessageDescriptor> = {
  open: msg`The stock’s top card lies face up, and is free. So is the top of the waste. Each pairs with a card on the board, and the two pair with each other, which is easy to miss. Tap the stock to turn its top card onto the waste.`,
  closed: msg`Tap the stock to turn a card onto the waste. The top of the waste is free, and pairs with a card on the board.`,
  three: msg`Tap the stock to turn three cards onto the waste. You can see all three, but only the top one is free. Take it, and the next is free.`,
  threeWastes: msg`Tap the stock to turn one card onto each of the three wastes. All three tops are free. They pair with cards on the board, and with each other.`,
  refill: msg`An emptied place is filled from the stock at once. No choice of yours changes the outcome, so take any pair you see.`,
  none: msg`There is no stock. The other 24 cards lie face up in eight columns of three, and the last card of each column is free. An emptied column stays empty.`,
};

const ABOUT: Record<GameId, MessageDescriptor> = {
  relaxed: msg`Relaxed Pyramid is also called Pyramid’s Stones and Pyramid Clear.`,
  unlimited: msg`Unlimited Pyramid is the game as many people first learn it, with no count kept of the passes.`,
  strict: msg`Strict Pyramid is what card books call plain Pyramid. They say that it is rarely won, but with two redeals and an open stock most deals can be.`,
  triangle: msg`Triangle turns the pyramid over, so the game opens slowly and widens as you go.`,
  cheops: msg`Cheops drops the sums. Nearly every card has many partners, but you see the stock only once.`,
  thirteens: msg`Thirteens is the simplest game of the family, and a good way to learn the pairs.`,
  giza: msg`Giza is Michael Keller’s invention. Nothing is hidden, so a deal can be worked out to its end.`,
  kingtut: msg`In King Tut, each card that you take from the waste changes which cards come up on the next pass.`,
  apophis: msg`In Apophis, a turn buries three cards at once, so look well before you make it.`,
};

function Points({ points }: { points: readonly (string | false)[] }): ReactElement {
  return <ul className={styles.list}>{points.map((point) => point && <li key={point}>{point}</li>)}</ul>;
}

function redealRule(rules: Rules): string | false {
  if (wasteCount(rules) === 0) return false;
  if (rules.redeals === 0) return t`There is no redeal: you go through the stock once.`;
  return sentences(
    wasteCount(rules) > 1
      ? t`When the stock is empty, tap its place to redeal: the third waste comes round first, then the second, then the first.`
      : t`When the stock is empty, tap its place to redeal: the waste comes round again in the same order.`,
    rules.redeals === Infinity
      ? t`Redeal as often as you like.`
      : plural({ count: rules.redeals }, { one: 'You have # redeal.', other: 'You have # redeals.' }),
  );
}

export function HowToPlay({ game }: { game: Game }): ReactElement {
  const { rules } = game;
  const overlaps = boardOf(rules).slots.some(({ coveredBy }) => coveredBy.length > 0);
  return (
    <>
      <h3>{t`How to play ${{ game: gameName(game) }}`}</h3>
      <Points
        points={[
          i18n._(GOALS[rules.goal]),
          i18n._(MATCHES[rules.match]),
          overlaps &&
            (rules.cover
              ? t`A card is free once no card lies on it. By your house rule, a free card may also pair with a card that it alone still covers.`
              : t`A card is free once no card lies on it. It never pairs with a card that covers it.`),
          i18n._(STOCKS[rules.stock]),
          redealRule(rules),
        ]}
      />
      {!hasHouseRules(game) && <p>{i18n._(ABOUT[game.id])}</p>}
      <h3>{t`Card values`}</h3>
      <p>{i18n._(FAMILIES[rules.match])}</p>
      <ul className={styles.families}>
        {families(rules).map((ranks) => (
          <li key={ranks[0]}>{ranks.map(printedRank).join(' + ')}</li>
        ))}
      </ul>
    </>
  );
}

export function Strategy({ rules }: { rules: Rules }): ReactElement {
  const wastes = wasteCount(rules);
  const redeals = rules.redeals > 0;
  return (
    <>
      <h3>{t`Strategy`}</h3>
      <Points
        points={[
          rules.stock === 'none' &&
            t`Before you begin, find the cards that lie on their own partners. They need one of the other three.`,
          t`Of two possible pairs, prefer the one that uncovers more.`,
          valueLeavesAlone(rules, 13) && t`Take kings from the board at once. They help nothing by staying.`,
          rules.stock === 'open' &&
            t`Look at the stock’s top card before you turn. It may pair with the waste, and turning ends that chance.`,
          t`Mind the last partner of a buried card. If only one is left within reach, spend it on nothing else.`,
          wastes > 1 && t`Pair the wastes with each other when you can. They must be cleared too.`,
          wastes === 1 &&
            (!redeals
              ? t`The waste empties only from the top. Keep partners on the board for the cards that you bury.`
              : rules.stock === 'three'
                ? t`If a pass takes nothing from the waste, the next shows the same cards. Take one to shift all that follow.`
                : t`Plan the later passes. The order never changes, so a card that you let by now will come round again.`),
        ]}
      />
    </>
  );
}
