import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_DECK_INPUT, readDeck, readDecks } from '../../src/notation/deck/deckReader';
import { decodeText } from '../../src/notation/deck/decodeText';
import { numberedDeck } from '../../src/engine/shuffle';
import { cardName } from '../../src/game/words';

const deck = numberedDeck(1);
const other = numberedDeck(2);
const line = deck.join(' ');
const ten = (text) => text.replaceAll('T', '10');
const signs = (text, set = '♣♦♥♠', tail = '') =>
  text.replace(/[cdhs]/g, (suit) => set['cdhs'.indexOf(suit)] + tail);
const rows = (cards) =>
  [0, 1, 3, 6, 10, 15, 21, 28].map((from, row, all) => cards.slice(from, all[row + 1]).join(' '));
const picture = (card) =>
  String.fromCodePoint(0x1f0a1 + 16 * 'shdc'.indexOf(card[1]) + 'A23456789TJ-QK'.indexOf(card[0]));

describe('reads', () => {
  test.each(
    Object.entries({
      'no separator': deck.join(''),
      'no separator, with 10': ten(deck.join('')),
      'upper case': line.toUpperCase(),
      'lower case': line.toLowerCase(),
      commas: deck.join(', '),
      semicolons: `${deck.join(';')};;`,
      tabs: deck.join('\t'),
      'a card to a line': deck.join('\r\n'),
      'old Mac line ends': deck.join('\r'),
      'suit signs': ten(signs(line)),
      'hollow signs': signs(line, '♧♢♡♤'),
      emoji: signs(deck.join(''), '♣♦❤♠', '\ufe0f'),
      'a space before the suit': ten(signs(deck.map((card) => `${card[0]} ${card[1]}`).join(' '))),
      'the suit first': ten(signs(deck.map((card) => card[1] + card[0]).join(' '))),
      'card pictures': deck.map(picture).join(''),
      'names in words': deck.map(cardName).join(', '),
      'chat codes': line.replace(
        /[cdhs]/g,
        (suit) => `:${{ c: 'clubs', d: 'diamonds', h: 'hearts', s: 'spades' }[suit]}:`,
      ),
      'full-width letters': line.replace(/\w/g, (letter) =>
        String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
      ),
      'no-break and zero-width spaces': `\u200e${deck.join('\u00a0\u200b')}`,
      'terminal colours': deck.map((card) => `\x1b[1;31m${card[0]}\x1b[0m${card[1]}`).join(' '),
      'a JSON list': JSON.stringify(deck, null, 2),
      'curly quotes': `“${line}”.`,
      'a pyramid with blank lines': rows(deck)
        .map((row, at) => ' '.repeat(14 - 2 * at) + row)
        .join('\r\n\r\n'),
      'labelled rows': rows(deck)
        .map((row, at) => (at < 7 ? `Row ${at + 1}: ${row}` : `Stock (24):\n${row}`))
        .join('\n'),
      'numbered rows': rows(deck)
        .map((row, at) => `${at + 1}. ${row}`)
        .join('\n'),
      'a BOM and a title': `\ufeffDeal 5 as played on Sunday\n\n${line}`,
      'a title that names cards': `Deal 7: stuck as the Kh is buried\n${line}`,
      'a number with a sign': `Deal #12: ${line} #2 of the day`,
      'a list number with a sign': `#1 ${line}`,
      'a title that starts like a label': `Waste of time, this one\n${rows(deck).join('\n')}`,
      'short titles': `12345\nNo. 7\nMy go\n\`\`\`sh\n${line}\n\`\`\``,
      'the stock above the board': `Stock: ${rows(deck)[7]}\nPyramid:\n${rows(deck).slice(0, 7).join('\n')}`,
      'the waste below the stock': [
        ...rows(deck).slice(0, 7),
        `Stock: ${deck.slice(29).join(' ')}`,
        `Waste: ${deck[28]}`,
      ].join('\n'),
      'a deck that is commented out': `# ${other.join(' ')}\n#${other.join(' ')}\n${line}`,
      comments: `# As it was, Th first\n${line} # hard`,
      'a quoted code block': `> \`\`\`text\n> ${line}\n> \`\`\``,
      'a chat line': `[12:01] Player: ${line}`,
      'a sentence before it': `can anyone win this one ${line} thanks!`,
      'an HTML table': `<tr><td>${deck.join('</td><td>')}</td></tr>`,
      'a link': `https://example.org/?game=cheops&deck=${deck.join('')}`,
    }),
  )('%s', (_, text) => {
    expect(readDeck(text)).toEqual({ ok: true, value: deck });
  });

  test('several decks, in order, however each is laid out', () => {
    expect(readDecks(`${line}\nSecond\n${rows(other).join('\n')}\n\n${deck.join('')}`).value).toEqual([
      deck,
      other,
      deck,
    ]);
  });

  test.each(
    Object.entries({
      'UTF-8': Buffer.from(`\ufeff${signs(line)}`),
      'UTF-16 from Notepad': Buffer.from(`\ufeff${signs(line)}\r\n`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${line}`, 'utf16le').swap16(),
      'UTF-16 with no BOM': Buffer.from(line, 'utf16le'),
      'Windows-1252': Buffer.from(`Réussite\n${deck.join('\xa0')}`, 'latin1'),
    }),
  )('bytes in %s', (_, bytes) => {
    expect(readDeck(decodeText(bytes)).value).toEqual(deck);
  });
});

describe('refuses', () => {
  test.each([
    ['a token that is no card', `# a\n${deck.with(9, '1x').join(' ')}`, 'Line 2: "1x" is not a card.'],
    ['a word in place of a card', deck.with(9, 'joker').join(' '), 'Line 1: "joker" is not a card.'],
    ['a typo with no separators', deck.with(9, 'Zh').join(''), 'Line 1: "Zh" is not a card.'],
    ['a typo at the apex', rows(deck.with(0, '1h')).join('\n'), 'Line 1: "1h" is not a card.'],
    [
      'a missing card',
      `${deck.slice(1).join(' ')}\n${line}`,
      `Line 1: 51 cards instead of 52; missing: ${deck[0]}.`,
    ],
    [
      'a doubled card',
      `${line}\n${deck.with(0, deck[1]).join(' ')}`,
      `Line 2: doubled: ${deck[1]}; missing: ${deck[0]}.`,
    ],
    ['a card too many', `${line} ${deck[3]}`, `Line 1: 53 cards instead of 52; doubled: ${deck[3]}.`],
    [
      'a short pyramid before another',
      `${rows(deck.slice(0, 51)).join('\n')}\n\n${rows(other).join('\n')}`,
      `Lines 1-8: 51 cards instead of 52; missing: ${deck[51]}.`,
    ],
    ['a word in a short row', rows(deck.with(1, 'Joker')).join('\n'), 'Line 2: "Joker" is not a card.'],
    ['a stray token after the last deck', `${line}\n1x`, 'Line 2: "1x" is not a card.'],
    [
      'a deck of numbers among others',
      `${[...deck.keys()].join(' ')}\n${line}`,
      'Line 1: "0" is not a card.',
    ],
    [
      'a stock that runs on into the board',
      `Stock: ${rows(deck)[7]}\n${rows(deck).slice(0, 7).join('\n')}`,
      'Line 1: the stock comes first.',
    ],
    ['prose alone', 'hello world', 'Line 1: "hello" is not a card.'],
    ['nothing', ' \n# only this\n', 'The input is empty'],
    ['an endless line', line.repeat(1000), 'Line 1 is far too long'],
    ['endless prose', `${'some words\n'.repeat(10_001)}${line}`, 'Line 1: "some" is not a card.'],
    ['too much', ' '.repeat(MAX_DECK_INPUT + 1), 'larger than the limit of 10 MB'],
  ])('%s', (_, text, message) => {
    expect(readDecks(text).error).toContain(message);
  });

  test('two decks where one is wanted', () => {
    expect(readDeck(`${line}\n${line}`).error).toBe('There are 2 decks here; give one.');
  });

  test('any other text, with a short message and no exception', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 300 }), (text) => {
        expect(readDecks(text).error).toMatch(/^\P{Cc}{10,250}$/u);
      }),
      { seed: 13, numRuns: 500 },
    );
  });
});
