/** The tables and card backs that a player can choose. docs/table.md says how to draw another. */
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Settings } from '../../progress/records/settings';
import type { Look } from '../../progress/unlocks';
import { i18n } from '../../text/language';

interface Scenery {
  readonly name: MessageDescriptor;
  /** Its file in `scenes` or `backs`. */
  readonly picture: string;
  /** The cloth in the light, or the ground of a back. */
  readonly colour: string;
}

const SCENES: Record<Settings['table'], Scenery & { readonly shadow: string }> = {
  nile: { name: msg`Nile at dawn`, picture: 'nile', colour: '#11616a', shadow: '#05232a' },
  lapis: { name: msg`Tomb by torchlight`, picture: 'lapis', colour: '#23418a', shadow: '#080f2b' },
  dune: { name: msg`Dunes at dusk`, picture: 'dune', colour: '#7c3524', shadow: '#2a1016' },
  sphinx: { name: msg`Sphinx by moonlight`, picture: 'sphinx', colour: '#35306e', shadow: '#0f0e2c' },
  marsh: { name: msg`Papyrus marsh`, picture: 'marsh', colour: '#1f5a40', shadow: '#081f19' },
  colossi: { name: msg`Colossi at sunrise`, picture: 'colossi', colour: '#66212a', shadow: '#220b14' },
  pharos: { name: msg`Lighthouse at nightfall`, picture: 'pharos', colour: '#27485c', shadow: '#0a1822' },
  cats: { name: msg`Cats by lamplight`, picture: 'cats', colour: '#5e2450', shadow: '#1f0a20' },
  steps: { name: msg`Step pyramid at noon`, picture: 'steps', colour: '#664622', shadow: '#14162a' },
  aten: { name: msg`Hands of the sun`, picture: 'aten', colour: '#7a430e', shadow: '#2a1305' },
  hathor: { name: msg`Temple under the stars`, picture: 'hathor', colour: '#1a2a4a', shadow: '#060a18' },
  columns: { name: msg`Hall of columns`, picture: 'columns', colour: '#4c3d30', shadow: '#181310' },
  island: { name: msg`Island in the mist`, picture: 'island', colour: '#1b5482', shadow: '#081f38' },
};

const BACKS: Record<Settings['back'], Scenery> = {
  lapis: { name: msg`Lapis`, picture: 'scarab', colour: '#1c3a7a' },
  carnelian: { name: msg`Carnelian`, picture: 'scarab', colour: '#8f2418' },
  onyx: { name: msg`Onyx`, picture: 'scarab', colour: '#1d1e24' },
  lighthouse: { name: msg`Lighthouse`, picture: 'lighthouse', colour: '#0f4a66' },
  cat: { name: msg`Cat`, picture: 'cat', colour: '#14605e' },
  faience: { name: msg`Faience`, picture: 'faience', colour: '#0c4b52' },
  sun: { name: msg`Sun disc`, picture: 'sun', colour: '#a8421c' },
  stars: { name: msg`Night sky`, picture: 'stars', colour: '#131c52' },
  eye: { name: msg`Eye of Horus`, picture: 'eye', colour: '#3d1f5c' },
  lotus: { name: msg`Lotus`, picture: 'lotus', colour: '#5c1626' },
  bronze: { name: msg`Bronze`, picture: 'bronze', colour: '#3a2418' },
  silver: { name: msg`Silver`, picture: 'silver', colour: '#26323f' },
  gold: { name: msg`Gold`, picture: 'gold', colour: '#141210' },
};

const FILES = import.meta.glob<string>('./*/*.svg', { eager: true, query: '?url', import: 'default' });

/** What the style sheets read. The root has the chosen ones, and a sample in a list can have its own. */
export function sceneStyle(table: Settings['table']): Record<string, string> {
  const { picture, colour, shadow } = SCENES[table];
  return { '--scene': `url("${FILES[`./scenes/${picture}.svg`]}")`, '--felt': colour, '--felt-deep': shadow };
}

export function backStyle(back: Settings['back']): Record<string, string> {
  const { picture, colour } = BACKS[back];
  return { '--back-picture': `url("${FILES[`./backs/${picture}.svg`]}") 0 0 / 100% 100%`, '--back': colour };
}

export const lookName = (look: Look): string =>
  i18n._((look.setting === 'back' ? BACKS[look.value] : SCENES[look.value]).name);
