export interface Action {
  readonly label: string;
  /** Its accessible name, where the label is short for it. */
  readonly name?: string;
  run(): void;
}

export interface Message {
  /** The same for as long as it is the same message. */
  readonly id: unknown;
  readonly text: string;
  readonly actions?: readonly Action[];
  /** It yields to any other, however new it is. */
  readonly modest?: boolean;
  /** What its dismissal does besides hiding it. */
  readonly dismiss?: Action;
}
