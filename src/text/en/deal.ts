export const dealText = {
  id: 'deal',
  title: 'This deal',
  link: 'Link to this deal',
  watch: 'Watch the solution',
  another: 'Another deal',
  number: 'Deal number',
  play: 'Play',
  own: 'Solve your own deal',
};
