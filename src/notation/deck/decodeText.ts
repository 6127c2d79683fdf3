import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** A text file's bytes as text: UTF-16 where a byte order mark says so, and otherwise UTF-8. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
