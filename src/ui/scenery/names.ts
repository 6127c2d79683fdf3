/** What the tables and card backs are called. */
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Settings } from '../../progress/records/settings';
import type { Look } from '../../progress/unlocks';
import { i18n } from '../../text/language';

const SCENES: Record<Settings['table'], MessageDescriptor> = {
  nile: msg`Nile at dawn`,
  lapis: msg`Tomb by torchlight`,
  dune: msg`Dunes at dusk`,
  sphinx: msg`Sphinx by moonlight`,
  marsh: msg`Papyrus marsh`,
  colossi: msg`Colossi at sunrise`,
};

const BACKS: Record<Settings['back'], MessageDescriptor> = {
  lapis: msg`Lapis`,
  carnelian: msg`Carnelian`,
  onyx: msg`Onyx`,
  lighthouse: msg`Lighthouse`,
  cat: msg`Cat`,
  faience: msg`Faience`,
  sun: msg`Sun disc`,
  stars: msg`Night sky`,
  eye: msg`Eye of Horus`,
  lotus: msg`Lotus`,
  bronze: msg`Bronze`,
  silver: msg`Silver`,
  gold: msg`Gold`,
};

export const lookName = (look: Look): string =>
  i18n._(look.setting === 'back' ? BACKS[look.value] : SCENES[look.value]);
