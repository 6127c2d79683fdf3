export type Shared = 'shared' | 'copied' | 'failed';

export const fullLink = (query: string): string => new URL(query, location.origin + location.pathname).href;

export async function copy(text: string): Promise<Shared> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/**
 * Through the system's share sheet, else the clipboard. Closing the sheet counts as done. A link goes in the
 * text, because Copy in the sheet of iOS can drop a separate `url`.
 */
export async function share(text: string): Promise<Shared> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'shared' : copy(text);
  }
}

/** Chromium lets only some types of file be shared. Plain text is among them, and JSON is not. */
const textFile = (name: string, text: string): ShareData => ({
  files: [new File([text], `${name}.txt`, { type: 'text/plain' })],
});

export const canShareFile = (): boolean => navigator.canShare?.(textFile('file', ' ')) ?? false;

/** False if the browser refuses. Closing the sheet counts as done, and so does a second tap while it opens. */
export const shareFile = (name: string, text: string): Promise<boolean> =>
  navigator.share(textFile(name, text)).then(
    () => true,
    ({ name }: Error) => name === 'AbortError' || name === 'InvalidStateError',
  );
