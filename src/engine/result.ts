/** What a reader of outside input returns: the value, or a sentence that names the fault. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: string };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });
export const fail = (error: string): Result<never> => ({ ok: false, error });

/** Outside text as it is quoted in a message: short, and with no character that steers a terminal. */
export function quote(text: string): string {
  const shown = text.slice(0, 24).replace(/\p{C}/gu, '\ufffd');
  return `"${shown}${text.length > 24 ? '…' : ''}"`;
}
