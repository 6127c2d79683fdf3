import type { Place } from '../../coach/instructions';
import type { Written } from '../../notation/deck/written';
import type { solutionText as english } from '../en/solution';
import { printedRank, printedSuit } from '../printed';
import { capital, number, plural } from './format';

/** As printed on the card: `10♥`, or `10` where no suit was given. */
export const index = (card: Written): string => printedRank(card) + printedSuit(card);

export function placeName(place: Place): string {
  if (place.pile === 'board') return `rangée ${place.row}, carte ${place.card}`;
  if (place.pile === 'stock') return 'pioche';
  return place.waste ? `défausse ${place.waste}` : 'défausse';
}

export const solutionText: typeof english = {
  id: 'solution',
  title: 'Solution',
  step(turns, cards) {
    const lead = turns.flatMap((times, run) => [
      ...(run > 0 ? ['recyclez'] : []),
      ...(times > 0 ? [plural(times, { one: 'piochez une fois', other: 'piochez # fois' })] : []),
    ]);
    const removal = cards.length > 1 ? cards.map(index).join(' avec ') : `retirez ${cards.map(index).join()}`;
    return capital([...lead, lead.length > 0 ? `puis ${removal}` : removal].join(', '));
  },
  places: (places) => capital(places.map(placeName).join(' + ')),
  copiedStep: (step, sentence, places) => `${step}. ${sentence} (${places.toLowerCase()})`,
  start(tops, first) {
    const waste = tops.length === 0 ? 'la défausse vide' : `${tops.map(index).join(', ')} sur la défausse`;
    return `Commencez avec ${waste}${first ? ` et ${index(first)} sur la pioche` : ''}.`;
  },
  spokenStep: (step, steps, sentence, places) =>
    `Étape ${number(step)} sur ${number(steps)}. ${sentence}. ${places}.`,
  steps: 'Étapes',
  won: 'La partie est gagnée.',
  ended: 'La séquence s’arrête ici.',
  previous: 'Précédent',
  next: 'Suivant',
  play: 'Lecture auto',
  pause: 'Pause',
  copyText: 'Copier le texte',
  copyLink: 'Copier le lien',
  textCopied: 'Texte copié.',
  linkCopied: 'Lien copié.',
  notCopied: 'Le navigateur a refusé la copie.',
  betterLine: 'Une meilleure séquence a été trouvée.',
  useBetter: 'La suivre',
  warnTitle: 'Voir la solution\u00a0?',
  warning:
    'Ensuite, ces cartes ne rapportent ni victoire ni record. Votre partie vous attend\u00a0; l’abandonner met toujours fin à votre série.',
  warningAfterWin:
    'Votre victoire reste acquise. Une fois la solution vue, une autre partie avec ces cartes ne rapporte ni victoire ni record.',
  watch: 'La voir',
  notNow: 'Plus tard',
  searching: 'Recherche d’une solution…',
  fromHere: 'Une séquence gagnante depuis votre position.',
  fromDeal: 'Une séquence gagnante depuis le début.',
  neverWinnable: 'Cette donne est ingagnable\u00a0: il n’y a pas de solution à voir.',
  unsure: 'Cette donne n’est peut-être pas gagnable\u00a0: aucune solution n’a été trouvée.',
};
