/** Numbers of any width, packed six bits to a character that a link can carry. Bits are a text of 0 and 1. */

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** The fewest bits that tell so many things apart. */
export const widthFor = (count: number): number => 32 - Math.clz32(count - 1);

/** A value that is too large becomes the largest that fits. */
export const bitsOf = (value: number, width: number): string =>
  (2 ** width + Math.min(value, 2 ** width - 1)).toString(2).slice(1);

export const packBits = (bits: string): string =>
  bits.replace(/.{1,6}/g, (six) => DIGITS[parseInt(six.padEnd(6, '0'), 2)]!);

/** Takes the next number of that width. Throws past the end. */
export type ReadBits = (width: number) => number;

export function readBits(packed: string): ReadBits {
  const bits = packed.replace(/./g, (digit) => bitsOf(DIGITS.indexOf(digit), 6));
  let at = 0;
  return (width) => {
    if (at + width > bits.length) throw new RangeError('Too few bits');
    return parseInt(`0${bits.slice(at, (at += width))}`, 2);
  };
}
