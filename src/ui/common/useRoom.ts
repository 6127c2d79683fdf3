import { useLayoutEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { shallow } from 'zustand/shallow';
import type { Room } from '../board/layout';

/** The size of an element, known before each paint. */
export function useRoom(element: RefObject<HTMLElement | null>): Room | null {
  const [room, setRoom] = useState<Room | null>(null);
  useLayoutEffect(() => {
    function measure(): void {
      if (!element.current) return;
      const { left, width, height } = element.current.getBoundingClientRect();
      const next = { width, height, offCentre: (innerWidth - width) / 2 - left };
      setRoom((last) => (shallow(last, next) ? last : next));
    }
    measure();
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  return room;
}
