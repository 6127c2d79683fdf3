import { t } from '@lingui/core/macro';
import { Fragment, useState, type ReactElement } from 'react';
import { FIGURES } from '../../coach/figures';
import { GAMES, hasHouseRules, type Game } from '../../engine/games';
import { hasChoices, valueLeavesAlone } from '../../engine/rules';
import { POINTS } from '../../engine/score';
import { Dialog } from '../common/Dialog';
import { useGame } from '../context';
import { GameSelect } from '../games/GameSelect';
import { OddsLine } from '../games/OddsLine';
import styles from './Help.module.css';
import { HowToPlay, Strategy } from './HowToPlay';
import { KeyList } from './KeysDialog';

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
      <p>{t`Easy, Medium, Hard and Expert deals can all be won. They differ in how often simulated players win them, seeing only what you see. The levels and the figure for sensible play come from those players, not from people.`}</p>
    </>
  );
}

const questions = (): { question: string; answer: string }[] => [
  {
    question: t`Is every deal winnable?`,
    answer: t`Every new deal is, unless you choose “Any shuffle”, and so is every daily challenge. A deal from a link or a number comes as it is.`,
  },
  {
    question: t`Where did my other game go?`,
    answer: t`It is under Continue. A new deal, a link, a daily or another game never throws one away.`,
  },
  {
    question: t`What ends a streak?`,
    answer: t`Getting stuck, or asking for a new deal before you win. Going straight back to the deal that you left restores it. Opening another game, a link or a daily costs nothing.`,
  },
  {
    question: t`Can I play by other rules?`,
    answer: t`Yes. House rules, under the list of games, change the stock, the redeals and the goal. For the one-pass game of many card books, choose a face-down stock and no redeal.`,
  },
  {
    question: t`Can it solve a challenge from Microsoft Solitaire Collection?`,
    answer: t`Yes. Choose “Solve your own deal” under More, and enter the challenge and the cards. You get the fewest steps, board by board. It works for other pyramid apps too.`,
  },
  {
    question: t`Where is my data?`,
    answer: t`In this browser and nowhere else. There is no account and no server. To move to another device, export your progress under Statistics and import it there.`,
  },
  {
    question: t`Can I play offline?`,
    answer: t`Yes, after one visit. To install the game, choose Install or Add to Home Screen in your browser’s menu.`,
  },
];

export function Help(): ReactElement {
  const playing = useGame();
  const [game, setGame] = useState(playing);
  const { rules } = game;
  const { pair, king, win } = POINTS;
  return (
    <Dialog title={t`Help`}>
      <GameSelect
        games={[...Object.values(GAMES), ...(hasHouseRules(playing) ? [playing] : [])]}
        value={game}
        onChange={setGame}
      />
      <HowToPlay game={game} />
      <h3>{t`Your chances`}</h3>
      <Chances game={game} />
      <h3>{t`Scoring`}</h3>
      <p>
        {valueLeavesAlone(rules, 13)
          ? t`A pair earns ${pair} points, a king ${king} and a win ${win} more. Nothing costs points.`
          : t`A pair earns ${pair} points and a win ${win} more. Nothing costs points.`}{' '}
        {t`Every removal, turn and redeal is one move, and undo takes it back with its points. The clock starts at your first move and stands still while you are away.`}
      </p>
      <p>{t`A win earns one star, a second if you had no help, and a third if you also took at most a tenth more moves than par, the fewest that win the deal.`}</p>
      {hasChoices(rules) && (
        <>
          <Strategy rules={rules} />
          <h3>{t`The coach`}</h3>
          <p>{t`A hint is the next move of a solution. Hints know the order of the stock, so they can see what you cannot. When a game is lost, Review names the move that lost it, says why, and tells you whether you could have known.`}</p>
        </>
      )}
      <h3>{t`Questions`}</h3>
      <dl className={styles.questions}>
        {questions().map(({ question, answer }) => (
          <Fragment key={question}>
            <dt>{question}</dt>
            <dd>{answer}</dd>
          </Fragment>
        ))}
      </dl>
      <h3>{t`Keys`}</h3>
      <KeyList />
      <h3>{t`A short history`}</h3>
      <p>{t`Pyramid belongs to an old family of patience games in which cards leave in pairs that add up to a fixed number. It was played with real cards long before it became a fixture of computer collections, and it has gathered house rules all the way: more passes, an open stock, a board turned on its point. The Egyptian dress comes from the shape alone; the pharaohs had no playing cards.`}</p>
    </Dialog>
  );
}
