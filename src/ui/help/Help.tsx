import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { FIGURES } from '../../coach/figures';
import { GAMES, hasHouseRules, type Game, type GameId } from '../../engine/games';
import { hasChoices, valueLeavesAlone } from '../../engine/rules';
import { POINTS } from '../../engine/score';
import { sentences } from '../../text/format';
import { i18n } from '../../text/language';
import { Dialog } from '../common/Dialog';
import { Stars } from '../common/Stars';
import { useGame, useSetting } from '../context';
import { GameSelect } from '../games/GameSelect';
import { OddsLine } from '../games/OddsLine';
import styles from './Help.module.css';
import { HowToPlay } from './HowToPlay';
import { KeyList } from './KeysDialog';
import { Pairs } from './Pairs';
import { Strategy } from './Strategy';

/** A sample cannot show that every deal is won, or that none is. */
const inHundred = (share: number): number => Math.min(99, Math.max(1, Math.round(100 * share)));

function Chances({ game }: { game: Game }): ReactElement {
  const [winnable, sensible] = [inHundred(FIGURES[game.id].winnable), inHundred(FIGURES[game.id].sensible)];
  if (!hasChoices(game.rules))
    return <p>{t`Of 100 plain shuffles, about ${winnable} are won, however you play.`}</p>;
  return (
    <>
      {hasHouseRules(game) ? (
        <OddsLine rules={game.rules} />
      ) : (
        <p>{t`Of 100 plain shuffles, about ${winnable} can be won, and sensible play wins about ${sensible} at the first try.`}</p>
      )}
      <p>{t`Levels come from simulated players, not from people.`}</p>
    </>
  );
}

const questions = (): [question: string, answer: string][] => [
  [
    t`Is every deal winnable?`,
    t`Every new deal and every daily is, unless you choose “Any shuffle”. A deal from a link may not be.`,
  ],
  [
    t`Do hints always win?`,
    t`Yes, unless they say otherwise. They know the order of the stock, which you cannot.`,
  ],
  [
    t`How do I play a friend?`,
    t`Finish a game and choose Share. They play the same cards and send a link back. If a link does not open in the installed game, paste it under “This deal”.`,
  ],
  [t`Where did my other game go?`, t`It is under Continue.`],
  [t`What ends a streak?`, t`Getting stuck, or asking for a new deal before you win.`],
  [t`Where is my data?`, t`In this browser alone. Statistics can send it to another device.`],
  [t`Can I play offline?`, t`Yes, after one visit. You can install it from your browser’s menu.`],
];

/** Other names, and an inventor. */
const ABOUT: Partial<Record<GameId, MessageDescriptor>> = {
  relaxed: msg`Relaxed Pyramid is also called Pyramid’s Stones and Pyramid Clear.`,
  strict: msg`Strict Pyramid is what card books call plain Pyramid.`,
  giza: msg`Giza is Michael Keller’s invention.`,
};

function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

function Scoring({ game: { rules } }: { game: Game }): ReactElement {
  const calm = useSetting('calm');
  const { pair, king, win } = POINTS;
  const stars = [
    t`A win.`,
    t`And no hint or answer showed you a move. In a puzzle, your first move was right.`,
    t`And at most a tenth more moves than par, the fewest that win.`,
  ];
  return (
    <>
      <h3>{t`Scoring`}</h3>
      <dl className={styles.stars}>
        {stars.map((earnedBy, at) => (
          <Fragment key={earnedBy}>
            <dt>
              <Stars count={at + 1} />
            </dt>
            <dd>{earnedBy}</dd>
          </Fragment>
        ))}
      </dl>
      {!calm && (
        <p>{t`All your stars add up to a rank, from water carrier to pharaoh. In a challenge, only your best try counts.`}</p>
      )}
      <p>
        {valueLeavesAlone(rules, 13)
          ? t`A pair earns ${pair} points, a king ${king} and a win ${win} more. Nothing costs points.`
          : t`A pair earns ${pair} points and a win ${win} more. Nothing costs points.`}
      </p>
    </>
  );
}

export function Help(): ReactElement {
  const playing = useGame();
  const [game, setGame] = useState(playing);
  const { rules } = game;
  const about = ABOUT[game.id];
  return (
    <Dialog title={t`Help`} size="wide">
      <GameSelect
        games={[...Object.values(GAMES), ...(hasHouseRules(playing) ? [playing] : [])]}
        value={game}
        onChange={setGame}
      />
      <HowToPlay rules={rules} />
      <Pairs rules={rules} />
      <Scoring game={game} />
      {hasChoices(rules) && (
        <Fold title={t`Strategy`}>
          <Strategy rules={rules} />
        </Fold>
      )}
      <Fold title={t`Your chances`}>
        <Chances game={game} />
      </Fold>
      <Fold title={t`Questions`}>
        <dl className={styles.questions}>
          {questions().map(([question, answer]) => (
            <Fragment key={question}>
              <dt>{question}</dt>
              <dd>{answer}</dd>
            </Fragment>
          ))}
        </dl>
      </Fold>
      <Fold title={t`Keys`}>
        <KeyList />
      </Fold>
      <Fold title={t`A short history`}>
        <p>
          {sentences(
            t`Pyramid is an old patience game, played with real cards long before computers. Only its shape is Egyptian.`,
            about && i18n._(about),
          )}
        </p>
      </Fold>
    </Dialog>
  );
}
