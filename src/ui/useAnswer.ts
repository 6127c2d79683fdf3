import { useEffect, useState } from 'react';
import type { Answer, Subject, Topic } from '../coach/worker/questions';
import { useApp } from './context';

export interface Asked<T extends Topic> {
  /** The answer so far, or null while there is none. */
  readonly answer: Answer<T> | null;
  /** With no answer, this means that the worker failed. */
  readonly done: boolean;
  retry(): void;
}

/**
 * Asks again whenever `subject` is another object, and never shows the answer to an earlier one. The first
 * answer so far that comes after `enoughMs` is taken for the last.
 */
export function useAnswer<T extends Topic>(
  topic: T,
  subject: Subject<T> | null,
  enoughMs = Infinity,
): Asked<T> {
  const { solver } = useApp();
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ subject: unknown; answer: Answer<T> | null; done: boolean } | null>(
    null,
  );

  useEffect(() => {
    if (!subject) return;
    const asking = new AbortController();
    let soFar: Answer<T> | null = null;
    function keep(answer: Answer<T> | null, done: boolean): void {
      soFar = answer ?? soFar;
      if (!asking.signal.aborted) setLast({ subject, answer: soFar, done });
    }
    const deadline = performance.now() + enoughMs;
    function report(answer: Answer<T>): void {
      const isEnough = performance.now() > deadline;
      keep(answer, isEnough);
      if (isEnough) asking.abort();
    }
    void solver.ask(topic, subject, asking.signal, report).then((answer) => keep(answer, true));
    return () => asking.abort();
  }, [solver, topic, subject, enoughMs, tries]);

  function retry(): void {
    setLast(null);
    setTries(tries + 1);
  }
  const { answer = null, done = false } = last?.subject === subject ? last : {};
  return { answer, done, retry };
}
