import type { moveText as english } from '../en/move';

export const moveText: typeof english = {
  id: 'move',
  atRisk: 'Safari peut tout effacer après 7 jours d’absence.',
  playedBefore: 'Déjà joué dans Safari\u00a0? Récupérez votre progression.',
  how: 'Que faire\u00a0?',
  title: 'Passer à l’écran d’accueil',
  browser: {
    why: 'Safari peut effacer les données d’un site après sept jours sans visite. Un jeu placé sur l’écran d’accueil est épargné, mais il démarre à vide. Emportez donc votre progression\u00a0:',
    steps: [
      'Copiez votre progression avec le bouton ci-dessous.',
      'Dans le menu Partager du navigateur, choisissez «\u00a0Sur l’écran d’accueil\u00a0».',
      'Ouvrez le jeu depuis sa nouvelle icône, et collez votre progression quand il la demande.',
    ],
    button: 'Copier ma progression',
    done: 'C’est copié. Ajoutez maintenant le jeu à l’écran d’accueil.',
  },
  installed: {
    why: 'Le jeu de l’écran d’accueil ne voit pas vos parties jouées dans Safari. Transférez-les ici, elles s’ajouteront aux autres\u00a0:',
    steps: [
      'Ouvrez le jeu dans Safari, et cherchez «\u00a0Passer à l’écran d’accueil\u00a0» dans «\u00a0Statistiques\u00a0».',
      'Copiez-y votre progression.',
      'Revenez ici, et collez-la avec le bouton ci-dessous.',
    ],
    button: 'Coller ma progression',
    done: 'Votre progression est là. Désormais, jouez depuis cette icône.',
  },
  notProgress:
    'Le texte collé n’est pas une progression complète de ce jeu. Copiez-la de nouveau dans Safari.',
  noClipboard:
    'Le presse-papiers est inaccessible. Réessayez, ou exportez puis importez un fichier dans «\u00a0Statistiques\u00a0».',
};
