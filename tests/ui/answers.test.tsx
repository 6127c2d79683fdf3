// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { AppContext } from '../../src/ui/context';
import { OddsLine } from '../../src/ui/games/OddsLine';
import { Practice } from '../../src/ui/today/Practice';
import { openApp } from '../support/app';

afterEach(cleanup);

/** With a solver that answers only when the test says so. */
async function show(element) {
  const asked = [];
  const ask = (topic, subject, signal, report) =>
    new Promise((resolve) => asked.push({ signal, report, answer: (it) => act(async () => resolve(it)) }));
  const app = await openApp('', { solver: { ask } });
  // The coach has asked about the deal.
  asked.length = 0;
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

test('a puzzle that could not be laid out says so, and a double tap asks once', async () => {
  const { asked } = await show(<Practice />);
  const tap = () => act(async () => fireEvent.click(screen.getByRole('button', { name: /^Gentle/ })));
  await tap();
  await tap();
  expect(screen.getByRole('status')).toHaveTextContent('Laying out a puzzle');
  await asked[0].answer(null);
  expect(screen.getByRole('status')).toHaveTextContent('could not be laid out');
  await tap();
  expect(asked).toHaveLength(2);
});
