/** What a file or a link holds, what a merge would drop, and why one is refused. */
import { plural, t } from '@lingui/core/macro';
import { parseGameKey } from '../../notation/rules';
import { MAX_MOVES, countMoves, type SavedAttempt } from '../../progress/savedAttempt';
import type { LostCopy } from '../../progress/transfer/copies';
import { MAX_FILE_BYTES } from '../../progress/transfer/file';
import type { SendFault } from '../../progress/transfer/link';
import type { Dropped, Summary } from '../../progress/transfer/merging';
import { and, dots, number, quoted, sentences } from '../../text/format';
import { gameName, moveCount, sourceName } from '../../text/games';

const gamesPlayed = (count: number): string =>
  plural(count, { one: '# game played', other: '# games played' });
const wins = (count: number): string => plural(count, { one: '# win', other: '# wins' });
const unfinishedGames = (count: number): string =>
  plural(count, { one: '# unfinished game', other: '# unfinished games' });
const daysDone = (count: number): string => plural(count, { one: '# day done', other: '# days done' });
const stagesWon = (count: number): string =>
  plural(count, { one: '# stage of the journey', other: '# stages of the journey' });
const olderResults = (count: number): string =>
  plural(count, { one: '# older result', other: '# older results' });
const keptLosses = (count: number): string =>
  plural(count, { one: '# loss kept for practice', other: '# losses kept for practice' });

const ifAny = (count: number, word: (count: number) => string): string[] => (count > 0 ? [word(count)] : []);

export const describeContents = (summary: Summary): string =>
  and([
    gamesPlayed(summary.played),
    wins(summary.wins),
    unfinishedGames(summary.unfinished),
    ...ifAny(summary.days, daysDone),
    ...ifAny(summary.stages, stagesWon),
  ]);

/** Of a part that is not the whole. */
export function describeLeftOut(part: Summary, whole: Summary): string {
  const missing = [
    ...ifAny(whole.played - part.played, part.played > 0 ? olderResults : () => t`your statistics`),
    ...ifAny(whole.unfinished - part.unfinished, unfinishedGames),
    ...ifAny(whole.days - part.days, daysDone),
    ...ifAny(whole.stages - part.stages, stagesWon),
  ];
  return missing.length > 0 ? and(missing) : t`some settings and details of past games`;
}

function describeCopy({ goes, stays, isHere }: LostCopy): string {
  const game = parseGameKey(goes.game);
  const name = dots(game.ok && gameName(game.value), sourceName(goes.source));
  const moves = ({ play }: SavedAttempt): string => moveCount(countMoves(play.moves));
  const lost = moves(goes);
  if (!stays) return t`${name} has ended elsewhere, so the unfinished copy here (${lost}) will go.`;
  const kept = stays.win ? t`won in ${{ moves: moveCount(stays.win.moves) }}` : moves(stays);
  return isHere
    ? t`${name} was played in two ways. The copy here (${lost}) will go, and the other (${kept}) stays.`
    : t`${name} was played in two ways. The copy here (${kept}) stays, and the other (${lost}) will go.`;
}

/** A paragraph for each thing that would go. */
export function describeDropped({ copies, unfinished, losses, others }: Dropped): string[] {
  const named = copies.filter(({ stays, isHere }) => stays || isHere);
  const count = copies.length - named.length;
  const oldest = and([...ifAny(unfinished, unfinishedGames), ...ifAny(losses, keptLosses)]);
  return [
    ...named.map(describeCopy),
    sentences(
      count > 0 &&
        plural(count, {
          one: '# unfinished game in it has since ended or been given up, and does not come back.',
          other: '# unfinished games in it have since ended or been given up, and do not come back.',
        }),
      oldest && t`There is not room for everything. Merging would drop the oldest: ${oldest}.`,
      others > 0 && t`The details of some older games would go, but their results stay.`,
    ),
  ].filter(Boolean);
}

export function describeRefusal(fault: SendFault, from: 'file' | 'link'): string {
  const megabytes = number(MAX_FILE_BYTES / 1e6);
  const ifFile = (sentence: string): string =>
    from === 'file' ? sentence : t`The link was changed on its way. Send it again.`;
  switch (fault.code) {
    case 'unreadable':
      return ifFile(t`The file could not be read.`);
    case 'empty':
      return ifFile(t`The file is empty.`);
    case 'foreign':
      return ifFile(t`This is not a progress file from Pyramid Solitaire.`);
    case 'cut-short':
      return ifFile(t`The file is incomplete or damaged.`);
    case 'no-records':
      return ifFile(t`The file is damaged: it holds no records.`);
    case 'damaged':
      return ifFile(t`The file is damaged: its record ${{ record: quoted(fault.record) }} cannot be read.`);
    case 'link-altered':
      return ifFile('');
    case 'newer':
      return from === 'file'
        ? t`The file comes from a newer version. Update the game, then import it.`
        : t`The link comes from a newer version. Update the game, then open it again.`;
    case 'too-large':
      return from === 'file'
        ? t`The file is larger than the limit of ${megabytes} MB.`
        : t`The link holds more than the limit of ${megabytes} MB.`;
    case 'too-many-moves':
      return t`It holds too many moves. The limit is ${{ inGame: number(MAX_MOVES) }} in a game.`;
    case 'no-link':
      return t`That is not a progress link from Pyramid Solitaire.`;
    case 'link-cut':
      return t`The link is incomplete: its end was cut off. Export a file on the other device, and import it here.`;
    case 'link-too-long':
      return t`The link is too long to be one that this game made.`;
  }
}
