export const keysText = {
  id: 'keys',
  title: 'Keys',
  list: [
    { key: 'Space', action: 'Turn the stock, or redeal' },
    { key: '← →', action: 'Go round the free cards and the stock' },
    { key: '↑ ↓', action: 'Go to the nearest one above or below' },
    { key: 'Enter', action: 'Pick the card, or press the button' },
    { key: 'Esc', action: 'Put the picked card down' },
    { key: 'U', action: 'Undo' },
    { key: 'R', action: 'Redo' },
    { key: 'H', action: 'Hint' },
    { key: 'N', action: 'New deal' },
    { key: 'M', action: 'Sound on or off' },
    { key: '?', action: 'This list' },
  ],
  note: 'In a review, ← and → step, Space plays or pauses, and Esc closes. The letter keys can be turned off in Settings.',
};
