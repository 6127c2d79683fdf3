import { Fragment, useState, type ReactElement } from 'react';
import { FIGURES } from '../../coach/figures';
import { GAMES, hasHouseRules, type Game } from '../../engine/games';
import { hasChoices, valueLeavesAlone } from '../../engine/rules';
import { POINTS } from '../../engine/score';
import { openDialog } from '../../store/page/overlay';
import { helpText } from '../../text/en/help';
import { keysText } from '../../text/en/keys';
import { Dialog } from '../common/Dialog';
import { useApp, useGame } from '../context';
import { GameSelect } from '../games/GameSelect';
import { OddsLine } from '../games/OddsLine';
import { useText } from '../useText';
import styles from './Help.module.css';
import { HowToPlay, Strategy } from './HowToPlay';
import { KeyList } from './KeysDialog';

/** A sample cannot show that every deal is won, or that none is. */
const inHundred = (share: number): number => Math.min(99, Math.max(1, Math.round(100 * share)));

function Chances({ game }: { game: Game }): ReactElement {
  const t = useText(helpText);
  const { winnable, sensible } = FIGURES[game.id];
  if (!hasChoices(game.rules)) return <p>{t.luck(inHundred(winnable))}</p>;
  return (
    <>
      {hasHouseRules(game) ? (
        <OddsLine rules={game.rules} />
      ) : (
        <p>{t.figures(inHundred(winnable), inHundred(sensible))}</p>
      )}
      <p>{t.levels}</p>
    </>
  );
}

export function Help(): ReactElement {
  const app = useApp();
  const t = useText(helpText);
  const playing = useGame();
  const [game, setGame] = useState(playing);
  const { rules } = game;
  const { pair, king, win } = POINTS;
  return (
    <Dialog title={t.title} onClose={() => openDialog(app, null)}>
      <GameSelect
        games={[...Object.values(GAMES), ...(hasHouseRules(playing) ? [playing] : [])]}
        value={game}
        onChange={setGame}
      />
      <HowToPlay game={game} />
      <h3>{t.chances}</h3>
      <Chances game={game} />
      <h3>{t.scoring}</h3>
      <p>
        {valueLeavesAlone(rules, 13) ? t.points(pair, king, win) : t.pointsWithoutKings(pair, win)} {t.moves}
      </p>
      <p>{t.stars}</p>
      {hasChoices(rules) && (
        <>
          <Strategy rules={rules} />
          <h3>{t.coach}</h3>
          <p>{t.coachNote}</p>
        </>
      )}
      <h3>{t.questions}</h3>
      <dl className={styles.questions}>
        {t.answers.map(({ question, answer }) => (
          <Fragment key={question}>
            <dt>{question}</dt>
            <dd>{answer}</dd>
          </Fragment>
        ))}
      </dl>
      <h3>{useText(keysText).title}</h3>
      <KeyList />
      <h3>{t.history}</h3>
      <p>{t.historyNote}</p>
    </Dialog>
  );
}
