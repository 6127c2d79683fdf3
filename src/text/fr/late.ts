import type { lateText as english } from '../en/late';

export const lateText: typeof english = {
  id: 'late',
  failed: 'Cet élément du jeu n’a pas pu être chargé. Vérifiez la connexion.',
  noSolver: 'Le solveur n’a pas pu être chargé\u00a0: les indices sont incertains.',
  retry: 'Réessayer',
};
