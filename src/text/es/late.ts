import type { lateText as english } from '../en/late';

export const lateText: typeof english = {
  id: 'late',
  failed: 'No se pudo cargar esa parte del juego. Revisa la conexión.',
  noSolver: 'No se pudo cargar el solucionador: las pistas pueden fallar.',
  retry: 'Reintentar',
};
