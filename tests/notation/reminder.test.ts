import { expect, test } from 'vitest';
import { formatReminder } from '../../src/notation/reminder';

const EVENT = {
  title: 'Pyramid; today, again',
  url: 'https://example.org/pyramid/?today=all',
  date: '2027-03-01',
  time: '07:30',
  now: Date.UTC(2027, 2, 1, 12, 0, 5, 123),
};

test('the event repeats daily at a time with no zone, and its text is escaped', () => {
  expect(formatReminder(EVENT).split('\r\n')).toEqual(
    expect.arrayContaining([
      'DTSTAMP:20270301T120005Z',
      'DTSTART:20270301T073000',
      'RRULE:FREQ=DAILY',
      'SUMMARY:Pyramid\\; today\\, again',
      `URL:${EVENT.url}`,
    ]),
  );
});

test('no line is longer than 75 bytes, and unfolding gives the text back', () => {
  const title = 'ピラミッド🂡'.repeat(12);
  const file = Buffer.from(formatReminder({ ...EVENT, title })).toString();
  expect(Math.max(...file.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  expect(file.replaceAll('\r\n ', '')).toContain(`\r\nSUMMARY:${title}\r\n`);
});
