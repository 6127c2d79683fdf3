/** A page with a coach that answers, and a position to go wrong in. */
import { expect, vi } from 'vitest';
import { coachMarks } from '../../src/ui/coach/marks';
import { coachMessage, taskMessage } from '../../src/ui/coach/messages';
import { directSolver, openApp, playMoves, settled } from './app';

/** Answers only these topics, so that a test pays for no search that it does not need. */
export const only = (...topics) => ({
  ask: async (topic, ...rest) => (topics.includes(topic) ? directSolver.ask(topic, ...rest) : null),
});

export async function coached(query, solver = directSolver) {
  const app = await openApp(query, { solver });
  await settled();
  return app;
}

export async function reloaded(app) {
  const again = await app.reload();
  await settled();
  return again;
}

export const message = (app) => coachMessage(app, app.state()) ?? taskMessage(app.state());
export const said = (app) => message(app)?.text;
export const drawn = (app) => Object.fromEntries(coachMarks(app.state()).marks);
export const takenBack = (app) => vi.waitFor(() => expect(app.state().trial?.told).toBe('reason'), 5000);

/** Pairing the 7 of hearts with the 6 of diamonds strands the 6 of spades. */
export const TRAP = `?game=relaxed&position=7c6s${'--'.repeat(26)}/7h2cJc/6d/1`;
export const blunder = (app) => playMoves(app, '7h+6d');
