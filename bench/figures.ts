export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)]!;
}

/** Median times in ms, after a warm-up. Entrants take turns, so that a busy spell falls on them all. */
export async function medians(entrants: (() => Promise<unknown>)[], rounds: number, warmUp = 1) {
  const times = entrants.map((): number[] => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [index, work] of entrants.entries()) times[index]!.push(await timed(work));
  }
  return times.map((values) => percentile(values.slice(warmUp), 50));
}

export const ms = (time: number) =>
  `${time.toLocaleString('en', { maximumFractionDigits: time < 20 ? 1 : 0 })} ms`;

export const times = (ratio: number) => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`;

export function printTable(header: string[], rows: string[][]): void {
  const lines = [header, header.map(() => '---'), ...rows];
  console.log(lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
}
