export type Shared = 'shared' | 'copied' | 'failed';

export const fullLink = (query: string): string => new URL(query, location.href).href;

/** Through the system's share sheet, else the clipboard. Closing the sheet counts as done. */
export async function share(text: string, url: string): Promise<Shared> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return 'copied';
  } catch {
    return 'failed';
  }
}
