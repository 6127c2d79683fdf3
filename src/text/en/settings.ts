export const settingsText = {
  id: 'settings',
  title: 'Settings',
  sections: { play: 'Play', look: 'Look', controls: 'Sound and controls' },
  switches: {
    autoKings: {
      label: 'Remove free kings automatically',
      note: 'They go after each of your moves, and come back when you undo it.',
    },
    lightPartners: { label: 'Light up partners', note: 'Shows which cards go with the one you have picked.' },
    courtValues: {
      label: 'Show values on court cards',
      note: 'Marks the jack 11, the queen 12 and the king 13.',
    },
    indicator: { label: 'Still winnable?', note: 'Shows whether the game can be won from here.' },
    cardsLeft: { label: 'Cards left', note: 'Shows how many of each rank remain.' },
    calm: { label: 'Calm mode', note: 'Hides the clock and the points.' },
    fourColour: { label: 'Four-colour pack', note: 'Green clubs and blue diamonds.' },
    leftHanded: { label: 'Left-handed layout', note: 'Puts the stock on the other side.' },
    sound: { label: 'Sound', note: 'Short, soft sounds as you play.' },
    vibration: { label: 'Vibration', note: 'A light tap, on devices that can give one.' },
    letterKeys: { label: 'Single-letter keys', note: 'U, R, H, N, M and the question mark.' },
  },
  pack: { label: 'Cards', options: { egyptian: 'Egyptian', plain: 'Plain, large index' } },
  theme: { label: 'Theme', options: { system: 'System', light: 'Light', dark: 'Dark' } },
  table: { label: 'Table', options: { nile: 'Nile', lapis: 'Lapis', dune: 'Dune' } },
  back: { label: 'Card back', options: { lapis: 'Lapis', carnelian: 'Carnelian', onyx: 'Onyx' } },
  speed: { label: 'Animation speed', options: { slow: 'Slow', normal: 'Normal', fast: 'Fast', off: 'Off' } },
};
