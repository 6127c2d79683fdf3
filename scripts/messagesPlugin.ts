/** Compiles every message at build time, so that the page needs no parser and its policy no `eval`. */
import type { PluginObj, types } from '@babel/core';
import { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';

/** A macro, or a descriptor written out by hand where macros cannot run. */
const HAS_MESSAGES = /@lingui\/core\/macro|\/\* i18n \*\//;

/** English stays where it was written, so it loads with the screen that uses it and needs no catalogue. */
const compileEnglish = ({ types: t }: { types: typeof types }): PluginObj => ({
  visitor: {
    ObjectExpression({ node }) {
      if (!node.leadingComments?.some(({ value }) => value.trim() === 'i18n')) return;
      const field = (name: string) =>
        node.properties.find((each) => t.isObjectProperty(each) && t.isIdentifier(each.key, { name }));
      const english = field('message') ?? field('id');
      if (!t.isObjectProperty(english) || !t.isStringLiteral(english.value)) return;
      const message = t.objectProperty(t.identifier('message'), t.valueToNode(compile(english.value.value)));
      node.properties = [...node.properties.filter((each) => each !== field('message')), message];
      node.leadingComments = null;
    },
  },
});

async function compileSource(code: string, filename: string) {
  const { transformAsync } = await import('@babel/core');
  const result = await transformAsync(code, {
    filename,
    configFile: false,
    babelrc: false,
    sourceMaps: true,
    parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
    plugins: [['@lingui/babel-plugin-lingui-macro', { stripMessageField: false }], compileEnglish],
  });
  return { code: result!.code!, map: result!.map };
}

async function compileCatalogue(po: string) {
  const { formatter } = await import('@lingui/format-po');
  const messages = Object.entries(await formatter().parse(po, null!))
    .filter(([, { translation }]) => translation)
    .map(([id, { translation }]) => [id, compile(translation)]);
  const code = `export const messages = ${JSON.stringify(Object.fromEntries(messages))};`;
  return { code, map: null, moduleType: 'js' };
}

export const messages: Plugin = {
  name: 'messages',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/.*\.(tsx?|po)$/ },
    handler(code, id) {
      if (id.endsWith('.po')) return compileCatalogue(code);
      return HAS_MESSAGES.test(code) ? compileSource(code, id) : null;
    },
  },
};
