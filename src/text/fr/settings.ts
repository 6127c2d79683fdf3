import type { settingsText as english } from '../en/settings';

export const settingsText: typeof english = {
  id: 'settings',
  title: 'Réglages',
  language: { label: 'Langue', auto: 'Celle du navigateur' },
  sections: { play: 'Jeu', look: 'Apparence', controls: 'Son et commandes' },
  switches: {
    autoKings: {
      label: 'Retrait automatique des rois libres',
      note: 'Ils partent après chacun de vos coups, et reviennent si vous l’annulez. Un roi reste sur la défausse si le retirer change le tour suivant.',
    },
    lightPartners: {
      label: 'Éclairer les partenaires',
      note: 'Montre les cartes qui vont avec celle que vous avez choisie.',
    },
    courtValues: {
      label: 'Toujours chiffrer les figures',
      note: 'Indique 11 sur le valet, 12 sur la dame et 13 sur le roi.',
    },
    indicator: { label: 'Encore gagnable\u00a0?', note: 'Indique si la partie peut encore être gagnée.' },
    cardsLeft: { label: 'Cartes restantes', note: 'Indique combien il en reste de chaque valeur.' },
    calm: { label: 'Mode zen', note: 'Masque le chrono et les points.' },
    fourColour: { label: 'Cartes à quatre teintes', note: 'Trèfles verts et carreaux bleus.' },
    leftHanded: { label: 'Mode gaucher', note: 'Place la pioche de l’autre côté.' },
    sound: { label: 'Son', note: 'Des sons brefs et doux pendant le jeu.' },
    vibration: { label: 'Vibration', note: 'Une légère impulsion, si l’appareil le permet.' },
    letterKeys: { label: 'Raccourcis à une lettre', note: 'U, R, H, N, M et le point d’interrogation.' },
  },
  pack: { label: 'Cartes', options: { egyptian: 'Égyptiennes', plain: 'Sobres, gros index' } },
  theme: { label: 'Thème', options: { system: 'Système', light: 'Clair', dark: 'Sombre' } },
  table: { label: 'Tapis', options: { nile: 'Nil', lapis: 'Lapis', dune: 'Dune' } },
  back: { label: 'Dos des cartes', options: { lapis: 'Lapis', carnelian: 'Cornaline', onyx: 'Onyx' } },
  speed: {
    label: 'Animations',
    options: { slow: 'Lentes', normal: 'Normales', fast: 'Rapides', off: 'Sans' },
  },
};
