export type Shared = 'shared' | 'copied' | 'failed';

export const fullLink = (query: string): string => new URL(query, location.href).href;

/** Through the system's share sheet, else the clipboard. Closing the sheet counts as done. */
export async function share(text: string, url: string): Promise<Shared> {
  // The link goes in the text, because Copy in the sheet of iOS can drop a separate `url`.
  const whole = `${text} ${url}`;
  try {
    await navigator.share({ text: whole });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(whole);
    return 'copied';
  } catch {
    return 'failed';
  }
}
