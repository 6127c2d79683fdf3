/** The browser as the store sees it, so that the store runs anywhere. */

export type Sound =
  | 'pick'
  | 'refuse'
  | 'turn'
  | 'redeal'
  | 'pair'
  | 'king'
  | 'row'
  | 'undo'
  | 'deal'
  | 'hint'
  | 'win'
  | 'stuck';

export interface Speaker {
  /** `run` is how many removals came straight before this one. */
  play(sound: Sound, run: number): void;
  /** Milliseconds on and off, where the device can. */
  vibrate(pulses: readonly number[]): void;
}

/** Any of these may throw: storage can be full, blocked or absent. */
export interface KeyValue {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
}

export interface Address {
  readonly query: string;
  /** The attempt that this tab showed, if the page was reloaded or restored and no link was followed. */
  readonly attempt: string | null;
  /** The language that a link gave this tab. */
  readonly lang?: string | null;
  /** The fragment of a link that holds progress, until the player has answered. */
  readonly received?: string | null;
  /** The fragment of a link that holds results. They are stored, so it does not outlast a reload. */
  readonly rivals?: string | null;
  /** The dialog to open again: the solve screen, or one that was wanted when the page reloaded itself. */
  readonly dialog?: string | null;
}

export interface Platform {
  readonly storage: KeyValue;
  /** This tab's alone. It outlasts a reload. */
  readonly session: KeyValue;
  /** Milliseconds on a clock that never jumps. */
  ticks(): number;
  /** Milliseconds since 1970. */
  now(): number;
  /** The player's own calendar date: now, or at that many milliseconds since 1970. */
  today(at?: number): string;
  random(): number;
  isVisible(): boolean;
  /** The browser's, as BCP 47 tags, the most wanted first. */
  languages(): readonly string[];
  address(): Address;
  setAddress(address: Address): void;
  /** As a JSON file. */
  download(name: string, text: string): void;
  /** In the newest release, with this change to the address. False, with nothing done, if the page could not be had. */
  reload(change: Partial<Address>): Promise<boolean>;
  /** Runs work that can wait until the screen shows what has just happened. */
  afterPaint(work: () => void): void;
}
