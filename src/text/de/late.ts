import type { lateText as english } from '../en/late';

export const lateText: typeof english = {
  id: 'late',
  failed: 'Dieser Teil des Spiels wurde nicht geladen. Prüfe die Verbindung.',
  noSolver: 'Der Löser wurde nicht geladen, Tipps sind daher unsicher.',
  retry: 'Noch einmal',
};
