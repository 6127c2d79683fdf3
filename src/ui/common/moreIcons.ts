/** The rest of the set in `Icon.tsx`: those that the first screen does not show. */
export const MORE_ICONS = {
  own: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  previous: 'm14.5 6-6 6 6 6',
  next: 'm9.5 6 6 6-6 6',
  play: 'M8 5v14l11-7z',
  star: 'm12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z',
  puzzle: 'M4 8h4.3a2.6 2.6 0 1 1 4.4 0H17v4.3a2.6 2.6 0 1 1 0 4.4V21H4v-4.3a2.6 2.6 0 1 0 0-4.4z',
  continue: 'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0zm7-3.5v7l5.5-3.5z',
  erase: 'M9 5.5h11.5v13H9L3 12zm3 4 5 5m0-5-5 5',
  copy: 'M9 8.5h10.5v12H9zM15 5V3.5H4.5v12H6',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  gone: 'M6.5 3.5h11v17h-11zm0 17 11-17',
  insert: 'M7 8.5v7M3.5 12h7M14.5 5h6v14h-6z',
  closeUp: 'M3.5 12h7M14.5 5h6v14h-6z',
  link: 'M10 14l4-4M8.5 10.5l-3 3a3.5 3.5 0 0 0 5 5l3-3m2-2 3-3a3.5 3.5 0 0 0-5-5l-3 3',
  pause: 'M8.5 5v14m7-14v14',
};
