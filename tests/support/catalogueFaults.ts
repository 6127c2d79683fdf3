import { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';

/** Each value that a compiled message reads, and whether it shows in the words. `#` is that of the plural round it. */
function valuesIn(tokens, isFollowed = () => true, plural = null) {
  return tokens.flatMap((token) => {
    if (token === '#' && plural) return [{ name: plural, shows: true }];
    if (typeof token === 'string') return token.includes('#') ? [{ name: '#', shows: true }] : [];
    const [name, type, cases] = token;
    if (type !== 'plural' && type !== 'select') return [{ name, shows: true }];
    const keys = Object.keys(cases).filter((key) => key !== 'offset');
    const within = (key) => valuesIn(cases[key], isFollowed, type === 'plural' ? name : null);
    const own = {
      name: keys.includes('other') ? name : `${name} with no other`,
      shows: type === 'select' && keys.length > 1,
    };
    return [own, ...keys.filter(isFollowed).flatMap(within)];
  });
}

const names = (values) => [...new Set(values.map(({ name }) => name))];
const shown = (values) => names(values.filter(({ shows }) => shows));

function translationFaults(english, translation) {
  if (!translation?.trim()) return ['is missing'];
  if (translation === english && /(\b[a-z]+ ){4}/.test(english)) return ['is still in English'];
  let used;
  try {
    used = valuesIn(compile(translation));
  } catch {
    return ['is not valid ICU'];
  }
  const given = names(valuesIn(compile(english)));
  // A language with one plural form has no use for what only the singular shows.
  const needed = shown(valuesIn(compile(english), (key) => key === 'other'));
  return [
    ...names(used)
      .filter((name) => !given.includes(name))
      .map((name) => `has an unknown {${name}}`),
    ...needed.filter((name) => !shown(used).includes(name)).map((name) => `lacks {${name}}`),
  ];
}

/** Compares a catalogue with the messages that were found in the source. Both are keyed by id. */
export function catalogueFaults(source, catalogue) {
  return Object.entries({ ...catalogue, ...source }).flatMap(([id, { message = id }]) =>
    (source[id] ? translationFaults(message, catalogue[id]?.translation) : ['is stale']).map(
      (fault) => `"${message}" ${fault}`,
    ),
  );
}
