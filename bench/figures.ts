export const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;

export const round = (value: number): string =>
  value.toLocaleString('en-GB', { maximumSignificantDigits: 3 });

export function printTable(title: string, head: string[], rows: (string | number)[][]): void {
  const cells = [
    head,
    head.map(() => '---'),
    ...rows.map((row) => row.map((cell) => (typeof cell === 'number' ? round(cell) : cell))),
  ];
  console.log(`\n${title}\n\n${cells.map((row) => `| ${row.join(' | ')} |`).join('\n')}`);
}
