import { plural } from './format';

export const commonText = {
  id: 'common',
  close: 'Close',
  stars: (count: number): string => plural(count, { one: '# star of 3', other: '# stars of 3' }),
};
