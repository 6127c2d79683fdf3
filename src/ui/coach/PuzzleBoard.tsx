import { useState, type ReactElement, type ReactNode } from 'react';
import type { Option, Puzzle } from '../../coach/puzzles/puzzle';
import { cardsOfReason } from '../../coach/reasons/lit';
import type { Card } from '../../engine/cards';
import { remove, sameMove, stockMove, type Move } from '../../engine/moves';
import { readPick } from '../../progress/pick';
import { hintText } from '../../text/en/hint';
import { puzzleText } from '../../text/en/puzzles';
import { reasonText } from '../../text/en/reasons';
import { BoardView } from '../board/BoardView';
import { marksOf } from '../board/look';
import { Button } from '../common/Button';
import { useLook } from '../useLook';
import { useText } from '../useText';
import { lossMarks } from './marks';
import { PileList } from './PileList';
import styles from './Puzzles.module.css';
import review from './Review.module.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly task: ReactNode;
  readonly onSolved: () => void;
  readonly onNext: () => void;
}

function Answer({ puzzle, option, given }: { puzzle: Puzzle; option: Option; given: boolean }): ReactElement {
  const [t, reasons, hints] = [useText(puzzleText), useText(reasonText), useText(hintText)];
  if (option.verdict === 'unknown') return <p>{t.unsure}</p>;
  if (option.verdict === 'unwinnable') {
    return (
      <>
        <b data-key="blamed">{t.wrong}</b>
        <p data-key="partner">{reasons.cost(option.reason, option.move)}</p>
      </>
    );
  }
  return (
    <>
      <p data-key="better">
        <b>{given ? t.answer : t.right}</b> {hints.advice(option.move, option.aim)}
      </p>
      <details>
        <summary>{t.whyNot}</summary>
        {puzzle.options.map(
          (other, at) =>
            other.verdict === 'unwinnable' && (
              <p key={at}>
                <b>{t.move(other.move)}</b> {reasons.cost(other.reason, other.move)}
              </p>
            ),
        )}
      </details>
    </>
  );
}

/** A move is judged and not made, so the player can try another at once. */
export function PuzzleBoard({ puzzle, task, onSolved, onNext }: Props): ReactElement {
  const t = useText(puzzleText);
  const look = useLook();
  const { position, options } = puzzle;
  const [selected, setSelected] = useState<Card | null>(null);
  const [covers, setCovers] = useState<readonly Card[]>([]);
  const [tried, setTried] = useState<Option | null>(null);
  const [ending, setEnding] = useState<'solved' | 'given' | null>(null);

  function choose(move: Move | null): void {
    const option = options.find((each) => move && sameMove(each.move, move)) ?? null;
    setSelected(null);
    setCovers([]);
    setTried(option);
    if (option?.verdict !== 'winnable' || ending) return;
    setEnding('solved');
    onSolved();
  }

  function pick(card: Card): void {
    const meaning = readPick(position, selected, card);
    if (meaning.kind === 'play') return choose(meaning.move);
    setCovers(meaning.kind === 'covered' ? meaning.covers : []);
    setSelected(meaning.kind === 'select' ? card : null);
  }

  function giveAnswer(): void {
    choose(null);
    setEnding('given');
    setTried(options.find(({ verdict }) => verdict === 'winnable') ?? null);
  }

  const lit = tried?.verdict === 'unwinnable' ? cardsOfReason(tried.reason) : [];
  const judged = lossMarks(
    tried?.verdict === 'unwinnable' ? tried.move : null,
    tried?.verdict === 'winnable' ? tried.move : null,
    lit,
  );
  return (
    <>
      <div className={styles.table}>
        <BoardView
          position={position}
          look={look}
          selected={selected}
          marks={selected || covers.length > 0 ? marksOf(['cover', covers]) : judged}
          handlers={{
            onPick: pick,
            onStock: () => choose(stockMove(position)),
            onPair: (cards) => choose(remove(...cards)),
          }}
        />
      </div>
      <div className={styles.piles}>
        <PileList label={t.stock} cards={position.stock} lit={lit} />
        {position.wastes.map((waste, at) => (
          <PileList key={at} label={t.waste} cards={[...waste].reverse()} lit={lit} />
        ))}
      </div>
      <div className={`surface ${styles.words}`}>
        <div role="region" aria-label={t.title} tabIndex={0}>
          <div className={review.finding} role="status">
            {tried ? <Answer puzzle={puzzle} option={tried} given={ending === 'given'} /> : task}
          </div>
        </div>
        <div className={review.actions}>
          {!ending && <Button onClick={giveAnswer}>{t.showAnswer}</Button>}
          <Button primary={!!ending} onClick={onNext}>
            {t.next}
          </Button>
        </div>
      </div>
    </>
  );
}
