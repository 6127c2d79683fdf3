import type { noticeText as english } from '../en/notices';
import { number, plural } from './format';
import { gameText } from './games';

export const noticeText: typeof english = {
  id: 'notices',
  notSaving: 'Progression non enregistrée\u00a0: le stockage du navigateur est plein ou bloqué.',
  damaged: (records) =>
    plural(records, {
      one: 'Un enregistrement abîmé. Tout ce qui était lisible est gardé.',
      other: '# enregistrements abîmés. Tout ce qui était lisible est gardé.',
    }),
  watched: 'Vous avez vu la solution de ces cartes\u00a0: une victoire ne comptera pas.',
  download: 'Télécharger',
  tooManyMoves: (most) =>
    `Une partie est limitée à ${number(most)} coups. Annulez ou rejouez pour continuer.`,
  noWinnableDeal:
    'Aucune donne de ce type trouvée avec ces règles. Celle-ci, au hasard, peut être ingagnable.',
  rareLevel: (wanted, found) =>
    `Le niveau ${gameText.levels[wanted]} est très rare avec ces règles. Cette donne est de niveau ${gameText.levels[found]}.`,
  newDay: 'Nouveau jour, nouveau défi.',
  playIt: 'Jouer',
  newRelease: 'Nouvelle version prête. Votre partie sera gardée.',
  update: 'Actualiser',
};
