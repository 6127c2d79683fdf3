/** Progress in the fragment of a link, which a browser never sends to the host: `#progress=VERSION.LENGTH.SUM.DATA`. */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { Inflate, deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { fail, type Result } from '../../engine/result';
import { PROGRESS_LINK } from '../../notation/link';
import { VERSION, mergeProgress, progressOf, recordsOf, typeOfRecord, type Progress } from '../progress';
import { isWorthSending, newestFirst } from '../records/attempts';
import { SEND, whole } from '../records/pieces';
import { endingsBeforeWins, packResults, unpackResults } from '../records/results';
import { AttemptSchema, hasTrail, type SavedAttempt } from '../savedAttempt';
import { filterByName, fingerprint, isEqual, memoised, type ByName } from '../values';
import { MAX_FILE_BYTES, forExport, formatFile, parseFile, type FileFault } from './file';

/** In characters. A QR code has `code` unless more is essential, and messengers may cut a link beyond `message`. */
export const LINK_LIMITS = { code: 858, message: 4000, made: 200_000, read: 1_000_000 } as const;

export type SendFault =
  FileFault | { readonly code: 'no-link' | 'link-cut' | 'link-altered' | 'link-too-long' };

/** Permanent. The words that every copy of progress has, which a QR code has no room to spell out. */
const dictionary = strToU8(
  '"earlier:relaxed":{"events":{"won ":{"kind":"won","played ":{"kind":"played","device":"totals":{},"streak":{"length":' +
    '{"app":"pyramid-solitaire","version":3,"records":{"results:relaxed 2":{"list":"bests:relaxed":{"score":350,"ms":null,' +
    '"moves":null,"streak":0},"days:relaxed 2027-0":"0000000000000000000000000000000","days:goal "days:puzzle ' +
    '"stars:journey-"learnt:pair":1,"attempt:":{"id":"","game":"relaxed","source":{"kind":"deal","deal":},"boards":[""],' +
    '"goal":null,"dealtAt":179,"play":{"moves":"turn turn redeal ","cursor":,"restartedFrom":0,"outcome":"playing",' +
    '"score":},"revision":,"movedAt":179,"openedAt":179,"interrupted":null,"streakTurns":0,"endedAt":0,"win":null,' +
    '"bests":[],"par":{"moves":,"proved":true},"givenUp":null,"winnable":true,"aid":null,"level":"easy","ms":,' +
    '"countedEarlier":0,"chosen":true,"started":true,"hinted":false,"undone":false,"watched":false}}}',
);

const DEFAULTS: ByName<unknown> = v.getDefaults(AttemptSchema);

/** What the reader of an attempt would assume is not spelt out. */
const brief = (attempt: ByName<unknown>): ByName<unknown> =>
  filterByName(attempt, (value, field) => field === 'play' || !isEqual(value, DEFAULTS[field]));

function fragmentOf(progress: Progress): string {
  const attempt = Object.fromEntries(Object.entries(progress.attempt).map(([id, each]) => [id, brief(each)]));
  const file = formatFile({ ...progress, attempt } as Progress);
  const data = toBase64url(deflateSync(strToU8(file), { dictionary, level: 9 }));
  return `${PROGRESS_LINK}${VERSION}.${data.length}.${fingerprint(data)}.${data}`;
}

/** Records of days that go before the journey: this month of the day's three, and one of the last. */
const NEWEST_DAYS = 4;
/** In characters. A game that takes more than this must not crowd out the journey. */
const LONG_GAME = 600;
/** Among so many of the last games, one that was sent and then won may still be unfinished on the other device. */
const LAST_GAMES = 8;

const isSentWin = (attempt: SavedAttempt): boolean => !!attempt.win && attempt.sent && hasTrail(attempt);

/** The last that were begun, from the one at the table back. */
function lastGames({ attempt }: Progress, atTable: string): SavedAttempt[] {
  const games = new Set([attempt[atTable] ?? [], newestFirst(attempt)].flat());
  return [...games].filter(({ started }) => started).slice(0, LAST_GAMES);
}

/** The ranks of the records that go early for the sake of these games, by name. */
function earlyRanks(games: readonly SavedAttempt[]): Map<string, number> {
  const [last, ...before] = games;
  const justWon = before.slice(0, 2).find((each) => isSentWin(each) && each.play.moves.length < LONG_GAME);
  const ranks = new Map<string, number>();
  for (const { id, game } of games.filter(isSentWin))
    ranks.set(`ended:${id}`, SEND.sentWins).set(`bests:${game}`, SEND.sentWins);
  if (last && isWorthSending(last)) ranks.set(`attempt:${last.id}`, SEND.table);
  if (justWon) ranks.set(`attempt:${justWon.id}`, SEND.justWon);
  return ranks;
}

/** All that can be sent, the most important first. */
const piecesOf = memoised((progress: Progress, atTable: string) => {
  const games = lastGames(progress, atTable);
  const early = earlyRanks(games);
  const pieces = [...recordsOf(forExport(progress))]
    .flatMap(([name, value]) => {
      const { type, key } = typeOfRecord(name);
      const some = early.has(name) ? whole(early.get(name)!)(value) : type.pieces(value, key);
      return some.map((piece) => ({ ...piece, name }));
    })
    .sort((a, b) => b.at - a.at);
  // A sent win goes with all results since, which give the current streak.
  const results = pieces.filter(({ rank }) => rank === SEND.results).slice(0, LAST_GAMES);
  const wonAt = games.filter(isSentWin).map(({ win }) => win!.at);
  const since = Math.min(...wonAt.filter((at) => at >= (results.at(-1)?.at ?? 0)));
  for (const result of results) if (result.at >= since) result.rank = SEND.sentWins;
  for (const newest of pieces.filter(({ rank }) => rank === SEND.days).slice(0, NEWEST_DAYS))
    newest.rank = SEND.newestDays;
  return pieces.sort((a, b) => a.rank - b.rank);
});

/** Without the ending before it, a win that is sent could join the other device's wins in a streak that never was. */
function withEndings(part: Progress, { results }: Progress): Progress {
  const sent = new Set(Object.values(part.results).flatMap((record) => [...unpackResults(record).keys()]));
  const missing = new Map(
    [...sent, ...Object.keys(part.attempt)]
      .map((id) => endingsBeforeWins(results).get(id))
      .flatMap((ending) => (ending && !sent.has(ending[1].id) ? [[ending[1], ending[0]]] : [])),
  );
  return mergeProgress(
    part,
    ...[...missing].map(([result, key]) => ({ results: { [key]: packResults([result]) } })),
  );
}

export interface Sent {
  readonly fragment: string;
  /** The part that it holds. */
  readonly progress: Progress;
  readonly isWhole: boolean;
}

/**
 * As much as fits in `room` characters, or in up to `most` if the game, the journey and the newest days need
 * them. `atTable` is the id of the attempt in play.
 */
export function packProgress(progress: Progress, atTable: string, room: number, most = room): Sent {
  const pieces = piecesOf(progress, atTable);
  function pack(from: number, count: number): Sent {
    // A record's later piece holds its earlier ones.
    const records = new Map(pieces.slice(from, count).map(({ name, value }) => [name, value]));
    const part = withEndings(progressOf(records), progress);
    return { fragment: fragmentOf(part), progress: part, isWhole: from === 0 && count === pieces.length };
  }
  const essentials = pieces.filter(({ rank }) => rank <= SEND.journey).length;
  const isLong = pieces[0]?.rank === SEND.table && pack(0, 1).fragment.length > Math.min(most, LONG_GAME);
  const from = isLong && pack(0, essentials).fragment.length > most ? 1 : 0;
  const length = Math.min(most, Math.max(room, pack(from, essentials).fragment.length));
  const fits = ({ fragment }: Sent): boolean => fragment.length <= length;

  let [enough, tooMany] = [from, from + 1];
  while (tooMany <= pieces.length && fits(pack(from, tooMany))) [enough, tooMany] = [tooMany, 4 * tooMany];
  tooMany = Math.min(tooMany, pieces.length + 1);
  while (tooMany - enough > 1) {
    const middle = tooMany > pieces.length ? pieces.length : (enough + tooMany) >> 1;
    if (fits(pack(from, middle))) enough = middle;
    else tooMany = middle;
  }
  return pack(from, enough);
}

/** No piece of this size can inflate to more than about a megabyte. */
const STEP_BYTES = 1024;

/** Null as soon as it passes the limit of a file. */
function inflateWithinLimit(bytes: Uint8Array): string | null {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate({ dictionary }, (part) => {
    parts.push(part);
    size += part.length;
  });
  for (let at = 0; at < bytes.length && size <= MAX_FILE_BYTES; at += STEP_BYTES)
    stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  if (size > MAX_FILE_BYTES) return null;
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return strFromU8(whole);
}

/** `text` is a link or its fragment, perhaps with the line breaks and words that a message has put round it. */
export function unpackProgress(text: string, known: Progress): Result<Progress, SendFault> {
  if (text.length > LINK_LIMITS.read) return fail({ code: 'link-too-long' });
  const [, payload] = text.replace(/\s/g, '').split(PROGRESS_LINK);
  if (payload === undefined) return fail({ code: 'no-link' });
  if (Number(/^\d+(?=\.)/.exec(payload)?.[0]) > VERSION) return fail({ code: 'newer' });
  const [, length, sum, rest] = /^\d+\.(\d+)\.(\w+)\.(.*)/.exec(payload) ?? [];
  if (rest === undefined)
    return fail({ code: /^(\d+(\.\d*(\.\w*)?)?)?$/.test(payload) ? 'link-cut' : 'link-altered' });
  if (rest.length < Number(length)) return fail({ code: 'link-cut' });
  const data = rest.slice(0, Number(length));
  if (fingerprint(data) !== sum || !payload.startsWith(`${VERSION}.`)) return fail({ code: 'link-altered' });
  try {
    const file = inflateWithinLimit(fromBase64url(data));
    return file === null ? fail({ code: 'too-large' }) : parseFile(file, known);
  } catch {
    return fail({ code: 'link-altered' });
  }
}
