import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { create } from 'zustand';
import type { Card, Deck } from '../../engine/cards';
import { readDeck } from '../../notation/deck/read';
import { describeDeckFault } from '../../text/describeDeckFault';
import { deckText } from '../../text/en/decks';
import { GAMES, type Game } from '../../engine/games';
import { hasChoices } from '../../engine/rules';
import { deal } from '../../engine/position';
import type { Solution } from '../../solver/solve';
import { openSource } from '../../store/links';
import { watchDeal } from '../../store/viewer';
import { Button } from '../chrome/Button';
import { useApp, useGame } from '../context';
import { CardEntry, NOTHING } from './CardEntry';
import styles from './Dialogs.module.css';
import { GameSelect } from './GameSelect';

/** Fifty-two taps must outlast a slip that closes the dialog. */
const useDraft = create(() => ({ cards: NOTHING, text: '' }));

const scrollTo = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

function Verdict({ game, deck }: { game: Game; deck: Deck }): ReactElement {
  const app = useApp();
  const start = useMemo(() => deal(game.rules, deck), [game, deck]);
  const [answer, setAnswer] = useState<{ start: unknown; solution: Solution | null }>();
  useEffect(() => {
    const asking = new AbortController();
    void app.solver
      .ask('line', start, asking.signal)
      .then((solution) => asking.signal.aborted || setAnswer({ start, solution }));
    return () => asking.abort();
  }, [app, start]);

  const solution = answer?.start === start ? answer.solution : undefined;
  const texts = {
    winnable: `This deal can be won, in ${solution?.moves.length} moves.`,
    unwinnable: 'This deal cannot be won.',
    unknown: 'Not sure whether this deal can be won.',
  };
  return (
    <div ref={scrollTo} className={styles.box}>
      <b role="status">{solution === undefined ? 'Solving…' : texts[solution?.verdict ?? 'unknown']}</b>
      <div className={styles.row}>
        <Button primary onClick={() => void openSource(app, game, { kind: 'deck', deck: deck.join('') })}>
          Play it
        </Button>
        {solution?.verdict === 'winnable' && hasChoices(game.rules) && (
          <Button onClick={() => void watchDeal(app, game, deck, solution.moves)}>Watch the solution</Button>
        )}
      </div>
    </div>
  );
}

export function OwnDeal(): ReactElement {
  const [game, setGame] = useState(useGame().id);
  const { cards, text } = useDraft();
  const read = useMemo(() => (text.trim() === '' ? null : readDeck(text)), [text]);
  const shown = read?.ok ? read.value.deck : cards;
  const whole = (read?.ok ?? true) && shown.every((card): card is Card => card !== null);
  return (
    <>
      <GameSelect value={game} onChange={setGame} />
      <CardEntry
        game={GAMES[game]}
        cards={shown}
        onChange={(next) => useDraft.setState({ cards: next, text: '' })}
      />
      <label htmlFor="deck-text">Or paste the deck: the board row by row, then the stock from its top</label>
      <textarea
        id="deck-text"
        rows={2}
        spellCheck={false}
        autoCapitalize="off"
        placeholder="6d 5h A♥ 10s …"
        value={text}
        onChange={(event) => useDraft.setState({ text: event.target.value })}
      />
      {read && !read.ok && (
        <p className={styles.error} role="status">
          {describeDeckFault(read.error, deckText)}
        </p>
      )}
      {whole && <Verdict game={GAMES[game]} deck={shown as Deck} />}
    </>
  );
}
