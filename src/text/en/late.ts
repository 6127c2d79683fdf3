export const lateText = {
  id: 'late',
  failed: 'That part of the game could not be loaded. Check the connection.',
  retry: 'Try again',
};
