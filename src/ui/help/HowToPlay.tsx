/** Written from the fields of the rules, so that it cannot disagree with them. */
import type { ReactElement } from 'react';
import { families } from '../../coach/cardsLeft';
import type { Game } from '../../engine/games';
import { boardOf, valueLeavesAlone, wasteCount, type Rules } from '../../engine/rules';
import { helpText } from '../../text/en/help';
import { printedRank } from '../../text/printed';
import { useText } from '../useText';
import styles from './Help.module.css';

function Points({ points }: { points: readonly (string | false)[] }): ReactElement {
  return <ul className={styles.list}>{points.map((point) => point && <li key={point}>{point}</li>)}</ul>;
}

function redealRule(rules: Rules, t: typeof helpText): string | false {
  if (wasteCount(rules) === 0) return false;
  if (rules.redeals === 0) return t.noRedeal;
  return `${wasteCount(rules) > 1 ? t.redealWastes : t.redeal} ${t.redeals(rules.redeals)}`;
}

export function HowToPlay({ game }: { game: Game }): ReactElement {
  const t = useText(helpText);
  const { rules } = game;
  const overlaps = boardOf(rules).slots.some(({ coveredBy }) => coveredBy.length > 0);
  return (
    <>
      <h3>{t.howToPlay(game)}</h3>
      <Points
        points={[
          t.goals[rules.goal],
          t.matches[rules.match],
          overlaps && (rules.cover ? t.freeWithCover : t.free),
          t.stocks[rules.stock],
          redealRule(rules, t),
        ]}
      />
      <p>{t.about[game.id]}</p>
      <h3>{t.values}</h3>
      <p>{t.families[rules.match]}</p>
      <ul className={styles.families}>
        {families(rules).map((ranks) => (
          <li key={ranks[0]}>{ranks.map(printedRank).join(' + ')}</li>
        ))}
      </ul>
    </>
  );
}

export function Strategy({ rules }: { rules: Rules }): ReactElement {
  const { strategy, tips } = useText(helpText);
  const wastes = wasteCount(rules);
  const redeals = rules.redeals > 0;
  return (
    <>
      <h3>{strategy}</h3>
      <Points
        points={[
          rules.stock === 'none' && tips.allInView,
          tips.uncover,
          valueLeavesAlone(rules, 13) && tips.kings,
          rules.stock === 'open' && tips.openStock,
          tips.lastPartner,
          wastes > 1 && tips.wastes,
          wastes === 1 && (!redeals ? tips.onePass : rules.stock === 'three' ? tips.threes : tips.passes),
        ]}
      />
    </>
  );
}
