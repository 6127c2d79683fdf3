/** One worker and its queue: one question at a time, in the order asked. */
import type { Question, Reply } from './questions';

export type SolverWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

export interface Request {
  readonly question: Question;
  readonly signal: AbortSignal | undefined;
  readonly report: ((soFar: unknown) => void) | undefined;
}

interface Job extends Request {
  readonly settle: (answer: unknown) => void;
  tries: number;
}

/** Most answers take less than a new worker needs to warm up, so a cancelled search gets this long to end. */
const GRACE_MS = 250;
/** A worker that the system has killed sends no error. No search within the limits is silent this long. */
const SILENCE_MS = 30_000;
const TRIES = 2;

/** A worker that fails is dropped, so the next question starts a new one. So is one left idle for `idleMs`. */
export function createLane(
  start: () => SolverWorker,
  onFailure: () => void,
  idleMs?: number,
): (request: Request) => Promise<unknown> {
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

  function receive({ data }: MessageEvent<Reply>): void {
    if (data.last) return finish(data.answer);
    if (!running || running.signal?.aborted) return;
    restartAfter(SILENCE_MS);
    running.report?.(data.answer);
  }

  function restart(): void {
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    worker = null;
    if (running && running.tries < TRIES) {
      queue.unshift(running);
      running = null;
    }
    if (running && !running.signal?.aborted) onFailure();
    finish(null);
  }

  function next(): void {
    while (!running && queue.length > 0) {
      const job = queue.shift()!;
      if (!job.signal?.aborted) running = job;
    }
    if (!running) {
      if (worker && idleMs) restartAfter(idleMs);
      return;
    }
    running.tries++;
    restartAfter(SILENCE_MS);
    try {
      worker ??= start();
      worker.onmessage = receive;
      worker.onerror = (event): void => {
        event.preventDefault();
        restart();
      };
      worker.postMessage(running.question);
    } catch {
      restart();
    }
  }

  return (request) =>
    new Promise((settle) => {
      if (request.signal?.aborted) return settle(null);
      const job: Job = { ...request, settle, tries: 0 };
      request.signal?.addEventListener('abort', () => {
        settle(null);
        if (running === job) restartAfter(GRACE_MS);
      });
      queue.push(job);
      if (!running) next();
    });
}
