// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { Puzzles } from '../../src/ui/coach/Puzzles';
import { AppContext } from '../../src/ui/context';
import { useDailyLevel } from '../../src/ui/daily/useDailyLevel';
import { OddsLine } from '../../src/ui/games/OddsLine';
import { openApp } from '../support/app';

vi.mock('../../src/ui/common/Dialog', () => ({ Dialog: ({ children }) => children }));
vi.mock('../../src/ui/coach/PuzzleBoard', () => ({
  PuzzleBoard: ({ puzzle, onNext }) => <button onClick={onNext}>{puzzle}</button>,
}));

afterEach(cleanup);

/** With a solver that answers only when the test says so. */
async function show(element) {
  const asked = [];
  const ask = (topic, subject, signal, report) =>
    new Promise((resolve) => asked.push({ signal, report, answer: (it) => act(async () => resolve(it)) }));
  const app = await openApp('', { solver: { ask } });
  const wrapper = ({ children }) => <AppContext value={app}>{children}</AppContext>;
  return { asked, ...render(element, { wrapper }) };
}

test('the odds sharpen as deals are tried, and are never those of other rules', async () => {
  const { asked, rerender } = await show(<OddsLine rules={GAMES.relaxed.rules} />);
  const line = screen.getByRole('status');
  act(() => asked[0].report({ deals: 100, winnable: 70, unknown: 0 }));
  expect(line).toHaveTextContent('About 70 deals in 100');
  expect(line).toHaveAttribute('aria-busy', 'true');

  rerender(<OddsLine rules={GAMES.strict.rules} />);
  await asked[0].answer({ deals: 1000, winnable: 800, unknown: 0 });
  expect(line).toHaveTextContent('Working out the odds');
  await asked[1].answer({ deals: 1000, winnable: 600, unknown: 0 });
  expect(line).toHaveTextContent('About 60 deals in 100');
  expect(line).toHaveAttribute('aria-busy', 'false');
});

test('a puzzle that failed can be asked for again, and the next one starts on a clear table', async () => {
  const { asked } = await show(<Puzzles />);
  await asked[0].answer(null);
  fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
  await asked[1].answer('First');
  fireEvent.click(screen.getByRole('button', { name: 'First' }));
  expect(screen.getByRole('status')).toHaveTextContent('Laying out a puzzle');
  await asked[2].answer('Second');
  expect(screen.getByRole('button', { name: 'Second' })).toBeInTheDocument();
  expect(asked).toHaveLength(3);
});

test('a daily shows its own level, and none in a game with no choices', async () => {
  const Level = ({ game }) => useDailyLevel(game, '2026-12-25') ?? 'none';
  const { asked, container, rerender } = await show(<Level game={GAMES.relaxed} />);
  await asked[0].answer({ level: 'hard' });
  expect(container).toHaveTextContent('hard');
  rerender(<Level game={GAMES.thirteens} />);
  expect(container).toHaveTextContent('none');
  expect(asked).toHaveLength(1);
});
