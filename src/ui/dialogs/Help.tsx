import { GAME_NAMES } from '../../text/words';
import type { ReactElement } from 'react';
import { type Game } from '../../engine/games';
import { hasChoices, valueLeavesAlone } from '../../engine/rules';
import { POINTS } from '../../engine/score';
import { useGame } from '../context';
import { GAME_NOTES } from './gameNotes';
import styles from './Help.module.css';
import { HowToPlay } from './HowToPlay';
import { Keys } from './Keys';

function Strategy({ game }: { game: Game }): ReactElement {
  const tips = [
    'Free the cards that open a row. Of two possible pairs, prefer the one that uncovers more.',
    valueLeavesAlone(game.rules, 13) && 'Take kings at once. They help nothing by staying.',
    game.rules.stock === 'open' &&
      'Look at the stock’s top card before you turn. It may pair with the waste, and turning ends that chance.',
    'Mind the last partner of a buried card. If only one is left within reach, spend it on nothing else.',
    game.rules.redeals > 0
      ? 'Plan the later passes. The order never changes, so a card that you let by now will come round again.'
      : 'The waste empties only from the top. Keep partners on the board for the cards that you bury.',
  ];
  return (
    <>
      <h3>Strategy</h3>
      <ul className={styles.list}>{tips.map((tip) => tip && <li key={tip}>{tip}</li>)}</ul>
      <h3>The coach</h3>
      <p>
        A hint is the next move of a line that wins. Hints know the order of the stock, so they can see what
        you cannot. When a game is lost, Review names the move that lost it, and one tap takes you back. After
        a win it compares your moves with par, the fewest possible.
      </p>
    </>
  );
}

export function Help(): ReactElement {
  const game = useGame();
  return (
    <>
      <HowToPlay game={game} />
      <h3>Scoring</h3>
      <p>
        A pair earns {POINTS.pair} points{valueLeavesAlone(game.rules, 13) && `, a king ${POINTS.king}`} and a
        win {POINTS.win} more. Nothing costs points. Every removal, turn and redeal is one move, and undo
        takes it back with its points. The clock starts at your first move and stands still while you are
        away.
      </p>
      {hasChoices(game.rules) && <Strategy game={game} />}
      <h3>Keys</h3>
      <Keys />
      <h3>Questions</h3>
      <dl className={styles.questions}>
        <dt>Is every deal winnable?</dt>
        <dd>
          Every new deal here is, unless you turn off “Winnable deals only”, and so is every daily challenge.
          A deal from a link or a number comes as it is. Of all shuffles of {GAME_NAMES[game.id]},{' '}
          {GAME_NOTES[game.id]!.odds} can be won. Books say that strict Pyramid is rarely won, but with these
          rules and perfect play about two deals in three can be.
        </dd>
        <dt>How many redeals do I get?</dt>
        <dd>
          Two in Relaxed Pyramid, Strict Pyramid and Triangle, any number in Unlimited Pyramid, and none in
          Cheops and Thirteens.
        </dd>
        <dt>What ends a streak?</dt>
        <dd>
          Getting stuck, or taking a new deal before you win. Switching to another game does not: each keeps
          its deal.
        </dd>
        <dt>Where is my data?</dt>
        <dd>
          In this browser and nowhere else. There is no account and no server. To move to another device,
          export your progress under Stats and import it there.
        </dd>
        <dt>Can I play offline?</dt>
        <dd>
          Yes, after one visit. To install the game, choose Install or Add to Home Screen in your browser’s
          menu.
        </dd>
      </dl>
      <h3>A short history</h3>
      <p>
        Pyramid belongs to an old family of patience games in which cards leave in pairs that add up to a
        fixed number. It was played with real cards long before it became a fixture of computer collections,
        and it has gathered house rules all the way: more passes, an open stock, a board turned on its point.
        The Egyptian dress comes from the shape alone; the pharaohs had no playing cards.
      </p>
    </>
  );
}
