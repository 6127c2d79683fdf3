/** Results in the fragment of a link: `#rivals=1.CARDS.DATA.SUM`. The format is permanent: see `docs/rivals.md`. */
import { fail, ok, type Result } from '../../engine/result';
import { RIVALS_LINK } from '../../notation/link';
import { NAME_LENGTH, cleanName, type Player, type Signed } from '../records/rivals';
import { fingerprint } from '../values';
import { bitsOf, packBits, readBits, widthFor, type ReadBits } from './bits';
import { readLine, writeLine } from './line';
import { contestKey, gameOfResult, resultOfGame, type Contest } from './results';
import type { Standing } from './standings';

export type RivalsFault = 'cut' | 'altered' | 'too-long' | 'newer' | 'other-cards' | 'illegal-move';

const VERSION = 1;
const MOST_RESULTS = 8;
const MOST_IDS = 4;
/** In characters: what one result may add, and a whole link. */
const ROOM = { result: 200, link: 999 } as const;
const LENGTHS = { cards: 4, sum: 6 } as const;
/** In bits. */
const WIDTHS = { results: 3, ids: 2, id: 32, name: 5, letter: 5, namedAt: 32, seconds: 17 } as const;

const tail = (text: string, length: number): string => text.padStart(length, '0').slice(-length);
const cardsOf = (contest: Contest): string => tail(contestKey(contest), LENGTHS.cards);
const sumOf = (cards: string, data: string): string => tail(fingerprint(`${cards}.${data}`), LENGTHS.sum);

const times = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);

/** Each letter takes as many bits as the name's highest needs. */
function writePlayer({ ids, name, namedAt }: Player, nameLength: number): string {
  const sent = ids.slice(0, MOST_IDS);
  const letters = [...cleanName(name, nameLength)].map((letter) => letter.codePointAt(0)!);
  const width = widthFor(1 + Math.max(0, ...letters));
  return [
    bitsOf(sent.length - 1, WIDTHS.ids),
    ...sent.map((id) => bitsOf(id, WIDTHS.id)),
    bitsOf(namedAt, WIDTHS.namedAt),
    bitsOf(letters.length, WIDTHS.name),
    bitsOf(width, WIDTHS.letter),
    ...letters.map((letter) => bitsOf(letter, width)),
  ].join('');
}

function readPlayer(read: ReadBits): Player {
  const ids = times(1 + read(WIDTHS.ids), () => read(WIDTHS.id));
  const [namedAt, length, width] = [read(WIDTHS.namedAt), read(WIDTHS.name), read(WIDTHS.letter)];
  const name = cleanName(String.fromCodePoint(...times(length, () => read(width))));
  return { name, namedAt, ids: [...new Set(ids)].sort((a, b) => a - b) };
}

/** `link` with the best results, and always the player's own. Names are shortened if nothing else makes it fit. */
export function withResults(link: string, contest: Contest, standings: readonly Standing[]): string {
  const sound = standings.flatMap(({ player, result, isMe }) => {
    const game = player.ids.length > 0 && gameOfResult(result, contest.start);
    if (!game) return [];
    return { player, isMe, bits: bitsOf(result.seconds, WIDTHS.seconds) + +result.aided + writeLine(game) };
  });
  const sent = [...sound].sort((a, b) => +b.isMe - +a.isMe).slice(0, MOST_RESULTS);
  if (sent.length === 0) return link;
  const room = Math.min(ROOM.link, link.length + sent.length * ROOM.result);
  const cards = cardsOf(contest);
  for (let nameLength = NAME_LENGTH; ; nameLength--) {
    const results = sent.map(({ player, bits }) => writePlayer(player, nameLength) + bits);
    const data = packBits(bitsOf(sent.length - 1, WIDTHS.results) + results.join(''));
    const whole = `${link}${RIVALS_LINK}${VERSION}.${cards}.${data}.${sumOf(cards, data)}`;
    if (whole.length <= room || nameLength === 0) return whole;
  }
}

function readData(data: string, { start }: Contest): Result<Signed[], RivalsFault> {
  const read = readBits(data);
  const results: Signed[] = [];
  try {
    for (let left = 1 + read(WIDTHS.results); left > 0; left--) {
      const [player, seconds, aided] = [readPlayer(read), read(WIDTHS.seconds), read(1) === 1];
      const game = readLine(start, read);
      if (!game) return fail('illegal-move');
      results.push({ player, result: resultOfGame(game, seconds, aided) });
    }
  } catch {
    return fail('altered');
  }
  return ok(results);
}

/** Every result is replayed on these cards. Punctuation after the link, as a message may have, does no harm. */
export function readResults(fragment: string, contest: Contest): Result<Signed[], RivalsFault> {
  const text = fragment.slice(RIVALS_LINK.length);
  if (Number(/^\d+(?=\.)/.exec(text)?.[0]) > VERSION) return fail('newer');
  if (text.length > MOST_RESULTS * ROOM.result) return fail('too-long');
  const [, cards, data = '', sum] = /^1\.([\da-z]{4})\.([\w-]+)\.([\da-z]{6})(?![\dA-Za-z])/.exec(text) ?? [];
  if (!cards)
    return fail(
      /^(1(\.[\da-z]{0,4}(\.[\w-]*(\.[\da-z]{0,5})?)?)?)?(\.{3}|…|%E2%80%A6)?$/.test(text)
        ? 'cut'
        : 'altered',
    );
  if (sum !== sumOf(cards, data)) return fail('altered');
  return cards === cardsOf(contest) ? readData(data, contest) : fail('other-cards');
}
