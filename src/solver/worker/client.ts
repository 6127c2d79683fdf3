/** The page's side of the solver's worker: one question at a time, in the order asked. */
import type { Answer, Question, Subject, Topic } from '../../coach/questions';

export interface Solver {
  /** Resolves to null if `signal` is aborted first, or if the worker cannot answer. Never rejects. */
  ask<T extends Topic>(topic: T, subject: Subject<T>, signal?: AbortSignal): Promise<Answer<T> | null>;
}

export type SolverWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

interface Job {
  readonly question: Question;
  readonly signal: AbortSignal | undefined;
  readonly settle: (answer: unknown) => void;
  tries: number;
}

/** Most answers take less than a new worker needs to warm up, so a cancelled search gets this long to end. */
const GRACE_MS = 250;
/** A worker that the system has killed sends no error. No search within the limits takes this long. */
const SILENCE_MS = 30_000;
const TRIES = 2;

export const startWorker = (): SolverWorker =>
  new Worker(new URL('../../coach/worker.ts', import.meta.url), { type: 'module' });

export function createSolver(start: () => SolverWorker): Solver {
  const queue: Job[] = [];
  let worker: SolverWorker | null = null;
  let running: Job | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function restartAfter(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(restart, ms);
  }

  function finish(answer: unknown): void {
    clearTimeout(timer);
    running?.settle(answer);
    running = null;
    next();
  }

  function restart(): void {
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    worker = null;
    if (running && running.tries < TRIES) {
      queue.unshift(running);
      running = null;
    }
    finish(null);
  }

  function next(): void {
    while (!running && queue.length > 0) {
      const job = queue.shift()!;
      if (!job.signal?.aborted) running = job;
    }
    if (!running) return;
    running.tries++;
    restartAfter(SILENCE_MS);
    try {
      worker ??= start();
      worker.onmessage = ({ data }: MessageEvent<unknown>): void => finish(data);
      worker.onerror = (event): void => {
        event.preventDefault();
        restart();
      };
      worker.postMessage(running.question);
    } catch {
      restart();
    }
  }

  return {
    ask: <T extends Topic>(topic: T, subject: Subject<T>, signal?: AbortSignal) =>
      new Promise<Answer<T> | null>((resolve) => {
        if (signal?.aborted) return resolve(null);
        const job: Job = { question: { topic, subject }, signal, settle: resolve as Job['settle'], tries: 0 };
        signal?.addEventListener('abort', () => {
          resolve(null);
          if (running === job) restartAfter(GRACE_MS);
        });
        queue.push(job);
        if (!running) next();
      }),
  };
}
