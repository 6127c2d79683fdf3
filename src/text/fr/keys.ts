import type { keysText as english } from '../en/keys';

export const keysText: typeof english = {
  id: 'keys',
  title: 'Touches',
  list: [
    { key: 'Espace', action: 'Piocher ou recycler' },
    { key: '← →', action: 'Parcourir les cartes libres et la pioche' },
    { key: '↑ ↓', action: 'Aller à la plus proche au-dessus ou en dessous' },
    { key: 'Entrée', action: 'Choisir la carte ou activer le bouton' },
    { key: 'Échap', action: 'Reposer la carte choisie' },
    { key: 'U', action: 'Annuler' },
    { key: 'R', action: 'Rétablir' },
    { key: 'H', action: 'Indice' },
    { key: 'N', action: 'Nouvelle donne' },
    { key: 'M', action: 'Activer ou couper le son' },
    { key: '?', action: 'Cette liste' },
  ],
  note: 'Dans l’analyse, ← et → changent de coup, Espace lance ou suspend la lecture, et Échap ferme. Les raccourcis à une lettre se désactivent dans les réglages.',
};
