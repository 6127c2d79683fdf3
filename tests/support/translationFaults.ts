/** Compares a translated catalogue with the English one, by calling each message as the game would. */
import { SAMPLES } from './messageSamples';

const UNFILLED = /undefined|NaN|\bnull\b|\[object|=>|\{\w*\}|\$\{|%[sd]|#(?!\d)/;
const ENGLISH_SENTENCE = /(?:\b[A-Za-z’']{2,}[,.:]? ){4}/;

function say(message, args) {
  try {
    return [message(...args)]
      .flat()
      .map((part) => (typeof part === 'object' ? JSON.stringify(part) : `${part}`))
      .join(' ');
  } catch (error) {
    return `undefined (${error.message})`;
  }
}

function wordFaults(english, own) {
  if (own.trim() === '' && english.trim() !== '') return ['is empty'];
  if (UNFILLED.test(own) && !UNFILLED.test(english)) return [`has a placeholder that is not filled: ${own}`];
  return own === english && ENGLISH_SENTENCE.test(own) ? [`is still in English: ${own}`] : [];
}

function messageFaults(english, own, name) {
  // Some made-up arguments are nonsense, such as a pair of no cards.
  const samples = SAMPLES.get(name).filter(({ args }) => !UNFILLED.test(say(english, args)));
  const usedBy = (message) =>
    new Set(
      samples.flatMap(({ args, changes }) => {
        const said = say(message, args);
        return changes
          .filter(([, other]) => say(message, other) !== said && !UNFILLED.test(say(english, other)))
          .map(([part]) => part);
      }),
    );
  const used = usedBy(own);
  return [
    ...samples.flatMap(({ args }) => wordFaults(say(english, args), say(own, args))).slice(0, 1),
    ...[...usedBy(english)].filter((part) => !used.has(part)).map((part) => `does not use ${part}`),
  ];
}

/** Each fault as a sentence that begins with the message's name. */
export function translationFaults(english, own, name = english.id) {
  const named = (faults) => faults.map((fault) => `${name} ${fault}`);
  if (own === undefined) return named(['is missing']);
  if (english === undefined) return named(['has no English counterpart']);
  if (typeof own !== typeof english) return named([`must be a ${typeof english}`]);
  if (typeof english === 'string') return named(wordFaults(english, own));
  if (typeof english === 'function') return named(messageFaults(english, own, name));
  if (typeof english !== 'object') return [];
  return Object.keys({ ...english, ...own }).flatMap((key) =>
    translationFaults(english[key], own[key], `${name}.${key}`),
  );
}
