import { LEVELS } from '../../coach/levels';
import { MAX_DEAL } from '../../engine/shuffle';
import type { linkText as english } from '../en/links';
import { date, or, quoted } from './format';

export const linkText: typeof english = {
  id: 'links',
  refused: (cause) => `Der Link ließ sich nicht öffnen. ${cause}`,
  badDeck: (cause) => `Sein Blatt ist fehlerhaft. ${cause}`,
  longDeck: 'Es ist viel zu lang.',
  badDeal: (token) => `${quoted(token)} ist keine Blattnummer. Die Nummern gehen von 0 bis ${MAX_DEAL}.`,
  badDate: (token) => `${quoted(token)} ist kein Datum. Eine Tagesaufgabe braucht eines wie 2026-12-25.`,
  badLevel: (token) => `${quoted(token)} ist keine Stufe. Ein Link kann ${or(LEVELS)} angeben.`,
  twoDeals: (first, second) => `Er enthält „${first}“ und „${second}“, erlaubt ist nur eines davon.`,
  notBegun: (day) => `Die Tagesaufgabe vom ${date(day)} hat noch nicht begonnen.`,
  houseDaily: 'Mit Hausregeln gibt es keine Tagesaufgabe.',
  noLevels: 'Dieses Spiel ist reine Glückssache und hat daher keine Stufen.',
};
