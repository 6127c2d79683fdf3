import type { dealText as english } from '../en/deal';

export const dealText: typeof english = {
  id: 'deal',
  title: 'Dieses Blatt',
  link: 'Link zu diesem Blatt',
  watch: 'Lösung ansehen',
  another: 'Anderes Blatt',
  number: 'Blattnummer',
  play: 'Spielen',
  own: 'Eigenes Blatt lösen',
};
