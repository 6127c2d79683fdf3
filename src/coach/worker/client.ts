/** The page's side of the solver. */
import type { Answer, Subject, Topic } from './questions';
import { createLane, type Request, type SolverWorker } from './lane';

export interface Solver {
  /**
   * Resolves to null if `signal` is aborted first, or if the worker cannot answer. Never rejects.
   * `report` gets the answer so far, from the topics that give one.
   */
  ask<T extends Topic>(
    topic: T,
    subject: Subject<T>,
    signal?: AbortSignal,
    report?: (soFar: Answer<T>) => void,
  ): Promise<Answer<T> | null>;
  /** Called each time that a question goes unanswered for want of a worker. */
  onFailure?: () => void;
}

/** These can take seconds and nobody waits for them, so they have a second worker and hold up no hint. */
const BACKGROUND: readonly Topic[] = ['par', 'spareDeal', 'judgeLoss'];
/** The second worker then ends, and gives its memory back. */
const IDLE_MS = 10_000;

export const startWorker = (): SolverWorker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export function createSolver(start: () => SolverWorker): Solver {
  const failed = (): void => solver.onFailure?.();
  const [front, back] = [createLane(start, failed), createLane(start, failed, IDLE_MS)];
  const solver: Solver = {
    ask(topic, subject, signal, report) {
      const request = { question: { topic, subject }, signal, report } as Request;
      return (BACKGROUND.includes(topic) ? back : front)(request) as Promise<Answer<typeof topic> | null>;
    },
  };
  return solver;
}
