/** What a browser needs before a file that failed to load can be had after all. */

const failedStyles = new Set<HTMLLinkElement>();

export function watchStyles(): void {
  const note = ({ target }: Event): void => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') failedStyles.add(target);
  };
  addEventListener('error', note, true);
}

function askAgain(link: HTMLLinkElement): Promise<unknown> {
  failedStyles.delete(link);
  const copy = link.cloneNode() as HTMLLinkElement;
  link.replaceWith(copy);
  return new Promise((onload, onerror) => Object.assign(copy, { onload, onerror }));
}

/** The build asks for a script's styles only once, so a second try would draw the screen without them. */
export async function loadFile<T>(load: () => Promise<T>): Promise<T> {
  const [file] = await Promise.all([load(), ...[...failedStyles].map(askAgain)]);
  return file;
}

/** Without a connection or an offline copy, a reload would put an error page in the game's place. */
export async function reloadIfReachable(): Promise<void> {
  const response = await fetch(location.href, { cache: 'no-store' }).catch(() => null);
  if (response?.ok) location.reload();
}
