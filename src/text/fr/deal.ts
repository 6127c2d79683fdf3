import type { dealText as english } from '../en/deal';

export const dealText: typeof english = {
  id: 'deal',
  title: 'Cette donne',
  link: 'Lien vers cette donne',
  watch: 'Voir la solution',
  another: 'Autre donne',
  number: 'Numéro de donne',
  play: 'Jouer',
  own: 'Résoudre votre donne',
};
