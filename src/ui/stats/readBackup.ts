import { t } from '@lingui/core/macro';
import { fail, type Result } from '../../engine/result';
import { decodeText } from '../../notation/deck/decodeText';
import { MAX_BACKUP_BYTES, MAX_BACKUP_MOVES, parseBackup, type BackupFault } from '../../progress/backup';
import type { Progress } from '../../progress/progress';
import { MAX_MOVES } from '../../progress/savedAttempt';
import { isOutOfSteps } from '../../store/saving/replace';
import type { App } from '../../store/state';
import { number, quoted } from '../../text/format';

export async function readBackup(file: Blob, known: Progress): Promise<Result<Progress, BackupFault>> {
  if (file.size > MAX_BACKUP_BYTES) return fail({ code: 'too-large' });
  const bytes = await file.arrayBuffer().catch(() => null);
  // UTF-16 with no byte order mark comes out with a NUL beside each letter.
  return bytes
    ? parseBackup(decodeText(new Uint8Array(bytes)).replaceAll('\0', ''), known)
    : fail({ code: 'unreadable' });
}

export function describeBackupFault(fault: BackupFault): string {
  switch (fault.code) {
    case 'unreadable':
      return t`The file could not be read.`;
    case 'empty':
      return t`The file is empty.`;
    case 'foreign':
      return t`This is not a progress file from Pyramid Solitaire.`;
    case 'cut-short':
      return t`The file is incomplete or damaged.`;
    case 'newer':
      return t`The file comes from a newer version. Update the game, then import it.`;
    case 'no-records':
      return t`The file is damaged: it holds no records.`;
    case 'damaged':
      return t`The file is damaged: its record ${{ record: quoted(fault.record) }} cannot be read.`;
    case 'too-large':
      return t`The file is larger than the limit of ${{ megabytes: MAX_BACKUP_BYTES / 1e6 }} MB.`;
    case 'too-many-moves':
      return t`The file holds too many moves. The limit is ${{ inGame: number(MAX_MOVES) }} in a game and ${{ inFile: number(MAX_BACKUP_MOVES) }} in all.`;
  }
}

export const refused = (cause: string): string => t`${cause} Nothing was changed.`;

/** Why an import or a reset changed nothing. */
export const describeRefusal = (app: App): string =>
  isOutOfSteps(app)
    ? refused(t`No more old copies can be kept. Delete the old progress first.`)
    : t`This browser’s storage is full or blocked. Nothing was changed.`;
