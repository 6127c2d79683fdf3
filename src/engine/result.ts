/** What a check of outside input returns: the value, or its fault. `text/` puts a fault into words. */
export type Result<T, Fault = string> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Fault };

export const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });
export const fail = <const Fault>(error: Fault): Result<never, Fault> => ({ ok: false, error });

/** Outside text as it is quoted in a message: short, and with no character that steers a terminal. */
export function quote(text: string): string {
  const shown = text.slice(0, 24).replace(/\p{C}/gu, '\ufffd');
  return `"${shown}${text.length > 24 ? '…' : ''}"`;
}
