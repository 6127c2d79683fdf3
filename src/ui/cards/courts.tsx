/** The Egyptian pack's pictures. */
import type { ReactElement } from 'react';
import type { Rank } from '../../engine/cards';

const GOLD = '#dba83c';
const SKIN = '#e7b57c';
const LAPIS = '#1f4a8f';
const TEAL = '#2c9a94';
const KOHL = '#211a16';

/** The broad collar that all three courts wear. Court art is 84 by 88 and takes the suit's colour. */
const collar = (
  <g fill="none">
    <path d="M8 88q2-20 26-23h16q24 3 26 23z" fill={GOLD} />
    <path d="M27 67q15 17 30 0" stroke={TEAL} strokeWidth="4" />
    <path d="M19 71q23 25 46 0" stroke="currentColor" strokeWidth="4" />
  </g>
);

const pharaoh = (
  <g>
    {collar}
    <path
      d="M42 7c-12 0-18 6-20 15L10 52q6 7 14 8l2 24h9V60h14v24h9l2-24q8-1 14-8L62 22c-2-9-8-15-20-15z"
      fill={GOLD}
      stroke={KOHL}
    />
    <path
      d="M20 29h10m24 0h10M17 37h13m24 0h13M14 45h17m22 0h17M14 53h20m16 0h20M25 63h10m14 0h10M25.5 71h9.5m14 0h9.5M26 79h9m14 0h9M27 13l5 10m25-10-5 10M35 8.5l2.5 14m11.5-14-2.5 14"
      stroke="currentColor"
      strokeWidth="3.6"
    />
    <path d="M30 26h24v16q0 13-12 16-12-3-12-16z" fill={SKIN} stroke={KOHL} />
    <path d="M29 22h26v5H29z" fill={GOLD} stroke={KOHL} />
    <path d="M42 12q5 4 0 13-5-9 0-13z" fill={TEAL} stroke={KOHL} />
    <path d="M31 37q4.5-4 9 0-4.5 3-9 0zm13 0q4.5-4 9 0-4.5 3-9 0zM39.5 58h5l1.5 14h-8z" fill={KOHL} />
    <path
      d="M32 32.5q4-2 8 0m4 0q4-2 8 0M40 45.5q2 1.5 4 0M38 50.5q4 2 8 0"
      fill="none"
      stroke={KOHL}
      strokeWidth="1.2"
    />
  </g>
);

const queen = (
  <g>
    {collar}
    <path
      d="m56 30 2 9 5 8-3.5 1.8.8 2.7-1.6 1.2.8 1.8-1.3 1.5q.5 5-5 4.5l-5-1L50 67q-8 8-16 0 6-10 1-23z"
      fill={SKIN}
      stroke={KOHL}
    />
    <path d="M11 20 42 4l14.5 27L35 46z" fill="currentColor" stroke={KOHL} />
    <path d="m21.5 31.5 27-15.5" stroke={GOLD} strokeWidth="5" />
    <path d="m21.5 31.5 27-15.5" stroke={TEAL} strokeWidth="2.4" strokeDasharray="3 3" />
    <path d="m33.5 44.2 22-14.7" stroke={GOLD} strokeWidth="3.6" />
    <path d="M54 24q-1-7 4-8 2 6-2 11z" fill={GOLD} stroke={KOHL} />
    <path d="M46 41.5q6-4.5 10-.7-4 2.5-10 .7z" fill={KOHL} />
    <path d="M47 38q5-3 9.5-1.5" fill="none" stroke={KOHL} strokeWidth="1.2" />
    <path d="m59 52.7-3.5.3" stroke="#a8231b" strokeWidth="2" />
    <circle cx="41" cy="51" r="3.4" fill={GOLD} stroke={KOHL} />
  </g>
);

const jackal = (
  <g>
    {collar}
    <path d="m35 30 3-26 9 24z" fill={KOHL} />
    <path d="M46 27q16 2 17 20l2 31H51l-4-28z" fill="currentColor" stroke={KOHL} />
    <path d="M51 40h11m-12 8h13m-13 8h13.5M51 64h13m-13 8h13.5" stroke={GOLD} strokeWidth="2.6" />
    <path d="M43 27 52 3l3 28q-3 10-4 36-8 7-16 0 3-8 0-14l-21-2q-5-2-4-6l18-8q4-9 15-10z" fill={KOHL} />
    <path d="m47 26 4-13 1 15z" fill={GOLD} />
    <path d="M31 38q5-5 12-2-6 5-12 2z" fill={GOLD} />
    <circle cx="36.5" cy="36.8" r="1.6" fill={KOHL} />
    <path d="m15 48 15 .5" stroke={GOLD} />
  </g>
);

const WINGS =
  'M50 8Q66 0 83 3q-2 6-8 6H50zM50 10.5h27q-3 6-9 6H50zM50 18h19q-4 6-10 6h-9zM34 8Q18 0 1 3q2 6 8 6h25zM34 10.5H7q3 6 9 6h18zM34 18H15q4 6 10 6h9z';

/** A winged sun over a pyramid, in which the suit stands. */
const ace = (
  <g fill={GOLD}>
    <path d="M42 24 80 86H4z" fillOpacity=".2" stroke={GOLD} strokeWidth="2" strokeLinejoin="round" />
    <path d={WINGS} />
    <circle cx="42" cy="13" r="7.5" fill={LAPIS} stroke={GOLD} strokeWidth="2" />
  </g>
);

export const PICTURES: Partial<Record<Rank, ReactElement>> = { A: ace, J: jackal, Q: queen, K: pharaoh };
