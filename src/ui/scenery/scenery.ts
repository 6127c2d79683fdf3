/** The tables and card backs that a player can choose. docs/table.md says how to draw another. */
import type { Settings } from '../../progress/records/settings';

interface Scenery {
  /** Its file in `scenes` or `backs`. */
  readonly picture: string;
  /** The cloth in the light, or the ground of a back. */
  readonly colour: string;
}

const SCENES: Record<Settings['table'], Scenery & { readonly shadow: string }> = {
  nile: { picture: 'nile', colour: '#11616a', shadow: '#05232a' },
  lapis: { picture: 'lapis', colour: '#23418a', shadow: '#080f2b' },
  dune: { picture: 'dune', colour: '#7c3524', shadow: '#2a1016' },
  sphinx: { picture: 'sphinx', colour: '#35306e', shadow: '#0f0e2c' },
  marsh: { picture: 'marsh', colour: '#1f5a40', shadow: '#081f19' },
  colossi: { picture: 'colossi', colour: '#66212a', shadow: '#220b14' },
};

const BACK_DESIGNS: Record<Settings['back'], Scenery> = {
  lapis: { picture: 'scarab', colour: '#1c3a7a' },
  carnelian: { picture: 'scarab', colour: '#8f2418' },
  onyx: { picture: 'scarab', colour: '#1d1e24' },
  lighthouse: { picture: 'lighthouse', colour: '#0f4a66' },
  cat: { picture: 'cat', colour: '#14605e' },
  faience: { picture: 'faience', colour: '#0c4b52' },
  sun: { picture: 'sun', colour: '#a8421c' },
  stars: { picture: 'stars', colour: '#131c52' },
  eye: { picture: 'eye', colour: '#3d1f5c' },
  lotus: { picture: 'lotus', colour: '#5c1626' },
  bronze: { picture: 'bronze', colour: '#3a2418' },
  silver: { picture: 'silver', colour: '#26323f' },
  gold: { picture: 'gold', colour: '#141210' },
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
