import { useLayoutEffect, useState, type RefObject } from 'react';
import { shallow } from 'zustand/shallow';
import type { Room } from './layout';

/** The size of the table's element, known before the first paint. */
export function useRoom(table: RefObject<HTMLElement | null>): Room | null {
  const [room, setRoom] = useState<Room | null>(null);
  useLayoutEffect(() => {
    const element = table.current!;
    function measure(): void {
      const { left, width, height } = element.getBoundingClientRect();
      const next = { width, height, offCentre: (innerWidth - width) / 2 - left };
      setRoom((last) => (shallow(last, next) ? last : next));
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [table]);
  return room;
}
