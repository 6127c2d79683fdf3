/** A calendar event that repeats every day, as an iCalendar file (RFC 5545). */

export interface Reminder {
  readonly title: string;
  readonly url: string;
  /** The first day, and `HH:MM`. With no time zone, it keeps to the clock wherever the player is. */
  readonly date: string;
  readonly time: string;
  /** Milliseconds since 1970. */
  readonly now: number;
}

const LINE_BYTES = 75;

const escaped = (text: string): string => text.replace(/[\\;,]/g, '\\$&');
const compact = (moment: string): string => moment.replace(/[-:]|\.\d+/g, '');

/** A long line goes on in the next, after a space, and is never broken within a character. */
function folded(line: string): string {
  const lines = [''];
  for (const character of line) {
    if (new TextEncoder().encode(lines.at(-1) + character).length > LINE_BYTES) lines.push(' ');
    lines[lines.length - 1] += character;
  }
  return lines.join('\r\n');
}

export const formatReminder = ({ title, url, date, time, now }: Reminder): string =>
  [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Pyramid Solitaire//Today//EN',
    'BEGIN:VEVENT',
    // The same for every file, so that a calendar can let a new time replace the old.
    'UID:pyramid-solitaire-today',
    `DTSTAMP:${compact(new Date(now).toISOString())}`,
    `DTSTART:${compact(`${date}T${time}:00`)}`,
    'DURATION:PT10M',
    'RRULE:FREQ=DAILY',
    'TRANSP:TRANSPARENT',
    `SUMMARY:${escaped(title)}`,
    // Some calendars show no `URL`.
    `DESCRIPTION:${escaped(url)}`,
    `URL:${url}`,
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `DESCRIPTION:${escaped(title)}`,
    'TRIGGER:PT0S',
    'END:VALARM',
    'END:VEVENT',
    'END:VCALENDAR',
  ]
    .map((line) => `${folded(line)}\r\n`)
    .join('');
