/** The tables and card backs that a player can choose. docs/table.md says how to draw another. */
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Settings } from '../../progress/records/settings';

export interface Scenery {
  readonly name: MessageDescriptor;
  /** Its file in `scenes` or `backs`. */
  readonly picture: string;
  /** The cloth in the light, or the ground of a back. */
  readonly colour: string;
}

export const SCENES: Record<Settings['table'], Scenery & { readonly shadow: string }> = {
  nile: { name: msg`Nile at dawn`, picture: 'nile', colour: '#11616a', shadow: '#05232a' },
  lapis: { name: msg`Tomb by torchlight`, picture: 'lapis', colour: '#23418a', shadow: '#080f2b' },
  dune: { name: msg`Dunes at dusk`, picture: 'dune', colour: '#7c3524', shadow: '#2a1016' },
};

export const BACK_DESIGNS: Record<Settings['back'], Scenery> = {
  lapis: { name: msg`Lapis`, picture: 'scarab', colour: '#1c3a7a' },
  carnelian: { name: msg`Carnelian`, picture: 'scarab', colour: '#8f2418' },
  onyx: { name: msg`Onyx`, picture: 'scarab', colour: '#1d1e24' },
};

const FILES = import.meta.glob<string>('./*/*.svg', { eager: true, query: '?url', import: 'default' });

/** What the style sheets read. The root has the chosen ones, and a sample in a list can have its own. */
export function sceneStyle(table: Settings['table']): Record<string, string> {
  const { picture, colour, shadow } = SCENES[table];
  return { '--scene': `url("${FILES[`./scenes/${picture}.svg`]}")`, '--felt': colour, '--felt-deep': shadow };
}

export function backStyle(back: Settings['back']): Record<string, string> {
  const { picture, colour } = BACK_DESIGNS[back];
  return { '--back-picture': `url("${FILES[`./backs/${picture}.svg`]}") 0 0 / 100% 100%`, '--back': colour };
}
