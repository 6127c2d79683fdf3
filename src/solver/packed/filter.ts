/** A quick test that a state may still be won. It may pass a lost state, but never fails a winnable one. */
export interface Filter {
  passes(shape: number, talon: number, time: number): boolean;
}
