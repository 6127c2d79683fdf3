import { fail, type Result } from '../../engine/result';
import { decodeText } from '../../notation/deck/decodeText';
import { MAX_BACKUP_BYTES, MAX_BACKUP_MOVES, parseBackup, type BackupFault } from '../../progress/backup';
import type { Progress } from '../../progress/progress';
import { MAX_MOVES } from '../../progress/savedAttempt';
import { isOutOfSteps } from '../../store/saving/replace';
import type { App } from '../../store/state';
import type { dataText } from '../../text/en/data';

export async function readBackup(file: Blob, known: Progress): Promise<Result<Progress, BackupFault>> {
  if (file.size > MAX_BACKUP_BYTES) return fail({ code: 'too-large' });
  const bytes = await file.arrayBuffer().catch(() => null);
  // UTF-16 with no byte order mark comes out with a NUL beside each letter.
  return bytes
    ? parseBackup(decodeText(new Uint8Array(bytes)).replaceAll('\0', ''), known)
    : fail({ code: 'unreadable' });
}

export function describeBackupFault(fault: BackupFault, t: typeof dataText): string {
  if (fault.code === 'damaged') return t.damagedRecord(fault.record);
  if (fault.code === 'too-many-moves') return t.tooManyMoves(MAX_MOVES, MAX_BACKUP_MOVES);
  return fault.code === 'too-large' ? t.tooLarge(MAX_BACKUP_BYTES / 1e6) : t.faults[fault.code];
}

/** Why an import or a reset changed nothing. */
export const describeRefusal = (app: App, text: typeof dataText): string =>
  isOutOfSteps(app) ? text.refused(text.outOfSteps) : text.noRoom;
