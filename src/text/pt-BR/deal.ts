import type { dealText as english } from '../en/deal';

export const dealText: typeof english = {
  id: 'deal',
  title: 'Esta mão',
  link: 'Link para esta mão',
  watch: 'Ver a solução',
  another: 'Outra mão',
  number: 'Número da mão',
  play: 'Jogar',
  own: 'Resolver sua mão',
};
