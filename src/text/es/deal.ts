import type { dealText as english } from '../en/deal';

export const dealText: typeof english = {
  id: 'deal',
  title: 'Este reparto',
  link: 'Enlace a este reparto',
  watch: 'Ver la solución',
  another: 'Otro reparto',
  number: 'Número de reparto',
  play: 'Jugar',
  own: 'Resolver tu reparto',
};
