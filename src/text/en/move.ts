/** Moving progress from Safari into the game on the Home Screen. Use Apple's own words for its buttons. */
export const moveText = {
  id: 'move',
  atRisk: 'Safari may erase your progress after a week away.',
  playedBefore: 'Played in Safari before? Bring your progress here.',
  /** The button of both notices. */
  how: 'What to do',
  title: 'Move to the Home Screen',
  browser: {
    why: 'Safari may erase a site’s data after seven days without a visit. A game on your Home Screen is spared, but it starts empty, so take your progress along:',
    steps: [
      'Copy your progress with the button below.',
      'In the browser’s Share menu, choose “Add to Home Screen”.',
      'Open the game from its new icon, and paste your progress when it asks.',
    ],
    button: 'Copy my progress',
    done: 'Copied. Now add the game to your Home Screen.',
  },
  installed: {
    why: 'The game on your Home Screen cannot see what you played in Safari. Bring it here, and it joins what you have:',
    steps: [
      'Open the game in Safari, and find “Move to the Home Screen” under Statistics.',
      'Copy your progress there.',
      'Come back, and paste it with the button below.',
    ],
    button: 'Paste my progress',
    done: 'Your progress is here. From now on, play from this icon.',
  },
  notProgress: 'What was pasted is not whole progress from this game. Copy it in Safari again.',
  noClipboard: 'The clipboard could not be used. Try again, or export and import a file under Statistics.',
};
