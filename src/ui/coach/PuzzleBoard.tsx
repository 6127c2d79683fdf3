import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Option, Puzzle } from '../../coach/puzzles/puzzle';
import { cardsOfReason } from '../../coach/reasons/lit';
import type { Card } from '../../engine/cards';
import { remove, sameMove, stockMove, type Move } from '../../engine/moves';
import { replay } from '../../play/history';
import { applyInput } from '../../play/inputs';
import { runOn } from '../../play/run';
import { BoardView } from '../board/BoardView';
import { marksOf } from '../board/look';
import { Button } from '../common/Button';
import { moveFocus } from '../table/focus';
import { useLook } from '../useLook';
import { Answer } from './Answer';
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

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The table's keys are off in a dialog, so the arrows are given back while a card has focus. */
function moveAmongCards(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow || !(event.target as Element).matches('[data-target]')) return;
  event.preventDefault();
  moveFocus(...arrow);
}

/** A move is judged and not made, so the player can try another at once. */
export function PuzzleBoard({ puzzle, task, onSolved, onNext }: Props): ReactElement {
  const look = useLook();
  const { position, options } = puzzle;
  const [selected, setSelected] = useState<Card | null>(null);
  const [covers, setCovers] = useState<readonly Card[]>([]);
  const [tried, setTried] = useState<Option | null>(null);
  const [ending, setEnding] = useState<'solved' | 'given' | null>(null);

  useEffect(() => {
    addEventListener('keydown', moveAmongCards);
    return () => removeEventListener('keydown', moveAmongCards);
  }, []);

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
    const next = applyInput({ history: replay(runOn(position), []), selected }, { kind: 'pick', card });
    if (next.history) return choose(next.history.steps[0]!.move as Move);
    setCovers(next.event?.kind === 'covered' ? next.event.covers : []);
    setSelected(next.selected ?? null);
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
        <PileList label={t`Stock, next card first`} cards={position.stock} lit={lit} />
        {position.wastes.map((waste, at) => (
          <PileList key={at} label={t`Waste, top card first`} cards={[...waste].reverse()} lit={lit} />
        ))}
      </div>
      <div className={`surface ${styles.words}`}>
        <div role="region" aria-label={t`Puzzles`} tabIndex={0}>
          <div className={review.finding} role="status">
            {tried ? <Answer puzzle={puzzle} option={tried} given={ending === 'given'} /> : task}
          </div>
        </div>
        <div className={review.actions}>
          {!ending && <Button onClick={giveAnswer}>{t`Show the answer`}</Button>}
          <Button primary={!!ending} onClick={onNext}>
            {t`Next puzzle`}
          </Button>
        </div>
      </div>
    </>
  );
}
