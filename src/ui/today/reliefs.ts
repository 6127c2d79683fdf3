/** Signs to carve on the stones: strokes about the origin, at most 14 wide and 10 high. */
const RELIEFS = Object.values({
  ankh: 'M0-.5C-4-5.8 4-5.8 0-.5V4.6M-3.2 0h6.4',
  water:
    'm-6.5-1 1.6-2 1.7 2 1.6-2L0-1l1.6-2 1.7 2 1.6-2 1.6 2m-13 4 1.6-2 1.7 2 1.6-2L0 3l1.6-2 1.7 2 1.6-2 1.6 2',
  eye: 'M-6-1.5q5-4.6 11 0-6 3.6-11 0m5.3-.4h.4M-2 .5v3.7M0 .6q3 5.4 5.5 2.2',
  bird: 'M-5-2.8l2-1.2q2-.3 2 2 4 1 6.5 4.5H0q-3.5-1-3-5zM-.5 2.5v2h-2m4.5-2v2H1',
  sun: 'M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0M-.4 0a.4.4 0 1 0 .8 0 .4.4 0 1 0-.8 0',
  boat: 'M-6.5 0q1 4 6.5 4T6.5 0Q4 2 0 2t-6.5-2M0 2v-6.5L4 0H0',
  feather: 'M-1.5 4.6V-2q0-3.4 3.2-2.4 1.5 1-.2 2Q2.5 2-1.5 3',
  snake: 'M-6.5 3q2-4 4-1t4 .5Q4 2 2.5-1 1.5-4.5 6-3.4',
  lotus: 'M0 4.6V2q-5 0-5.5-5Q-1-3 0 2q1-5 5.5-5Q5 2 0 2m-1.8-4L0-4.6 1.8-2',
  scarab:
    'M0-2.2c-3.6 0-3.6 6.4 0 6.4s3.6-6.4 0-6.4v6.4M-1.3-2.2q1.3-3 2.6 0M-2.3-1l-2.2-1v-2m6.8 3 2.2-1v-2M-2.6 2l-2.2.5-.5 1.8M2.6 2l2.2.5.5 1.8',
  star: 'M0 .3v-4.8M0 .3l4.5-1.5M0 .3l2.8 3.9M0 .3l-2.8 3.9M0 .3l-4.5-1.5',
  fish: 'M-6 0q4.5-5.5 9 0l3 2.5v-5L3 0q-4.5 5.5-9 0m3-.3h.1',
  horizon: 'M-6 4V0q1.5-1 2.5.5Q0 5 3.5.5 4.5-1 6 0v4zM-2.2-2a2.2 2.2 0 1 0 4.4 0 2.2 2.2 0 1 0-4.4 0',
});

/** Neighbouring days differ, and each month begins with another sign. */
export function reliefOf(date: string): string {
  const [year, month, day] = date.split('-').map(Number) as [number, number, number];
  return RELIEFS[(year + 5 * month + day) % RELIEFS.length]!;
}
