import type { Place } from '../../coach/instructions';
import type { Written } from '../../notation/deck/written';
import type { solutionText as english } from '../en/solution';
import { printedRank, printedSuit } from '../printed';
import { capital, number, plural } from './format';

/** As printed on the card: `10♥`, or `10` where no suit was given. */
export const index = (card: Written): string => printedRank(card) + printedSuit(card);

export function placeName(place: Place): string {
  if (place.pile === 'board') return `Reihe ${place.row}, Karte ${place.card}`;
  if (place.pile === 'stock') return 'Stapel';
  return place.waste ? `Ablage ${place.waste}` : 'Ablage';
}

export const solutionText: typeof english = {
  id: 'solution',
  title: 'Lösung',
  step(turns, cards) {
    const lead = turns.flatMap((times, run) => [
      ...(run > 0 ? ['wenden'] : []),
      ...(times > 0 ? [plural(times, { one: 'einmal ziehen', other: '#-mal ziehen' })] : []),
    ]);
    const removal = cards.length > 1 ? cards.map(index).join(' mit ') : `${cards.map(index).join()} nehmen`;
    return capital([...lead, lead.length > 0 ? `dann ${removal}` : removal].join(', '));
  },
  places: (places) => places.map(placeName).join(' + '),
  copiedStep: (step, sentence, places) => `${step}. ${sentence} (${places})`,
  start(tops, first) {
    const waste = tops.length === 0 ? 'leerer Ablage' : `${tops.map(index).join(', ')} auf der Ablage`;
    return `Beginne mit ${waste}${first ? ` und ${index(first)} oben auf dem Stapel` : ''}.`;
  },
  spokenStep: (step, steps, sentence, places) =>
    `Schritt ${number(step)} von ${number(steps)}. ${sentence}. ${places}.`,
  steps: 'Schritte',
  won: 'Damit ist die Partie gewonnen.',
  ended: 'Hier endet der Weg.',
  previous: 'Zurück',
  next: 'Weiter',
  play: 'Abspielen',
  pause: 'Pause',
  copyText: 'Text kopieren',
  copyLink: 'Link kopieren',
  textCopied: 'Text kopiert.',
  linkCopied: 'Link kopiert.',
  notCopied: 'Der Browser hat das Kopieren nicht erlaubt.',
  betterLine: 'Ein besserer Weg wurde gefunden.',
  useBetter: 'Starten',
  warnTitle: 'Lösung ansehen?',
  warning:
    'Danach bringen diese Karten weder Sieg noch Rekord. Deine Partie wartet; gibst du sie auf, endet deine Serie trotzdem.',
  warningAfterWin:
    'Dein Sieg bleibt. Nach dem Ansehen bringt eine weitere Partie mit diesen Karten weder Sieg noch Rekord.',
  watch: 'Ansehen',
  notNow: 'Jetzt nicht',
  searching: 'Suche eine Lösung\u00a0…',
  fromHere: 'Ein Weg zum Sieg ab deiner Stellung.',
  fromDeal: 'Ein Weg zum Sieg von Anfang an.',
  neverWinnable: 'Dieses Blatt ist unlösbar, es gibt also keine Lösung zum Ansehen.',
  unsure: 'Unklar, ob dieses Blatt lösbar ist: Es wurde keine Lösung gefunden.',
};
