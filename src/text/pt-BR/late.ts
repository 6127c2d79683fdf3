import type { lateText as english } from '../en/late';

export const lateText: typeof english = {
  id: 'late',
  failed: 'Essa parte do jogo não carregou. Verifique a conexão.',
  noSolver: 'O solucionador não carregou: as dicas podem falhar.',
  retry: 'Tentar de novo',
};
