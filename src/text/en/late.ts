export const lateText = {
  id: 'late',
  failed: 'That part of the game could not be loaded. Check the connection.',
  noSolver: 'The solver could not be loaded, so hints may not win.',
  retry: 'Try again',
};
