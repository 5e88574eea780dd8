import { beforeEach, expect, jest, test } from '@jest/globals';
import { FetchedDrawings } from './fetched-drawings';

beforeEach(() => void jest.useFakeTimers());

function setUp() {
  const line = { isUp: true, requests: [] as string[][] };
  const drawings = new FetchedDrawings(async (asked) => {
    line.requests.push(asked);
    if (!line.isUp) throw new Error('No connection');
    return asked.map((tex) => ({ inline: null, display: null, problem: `of ${tex}` }));
  });
  return { line, drawings };
}

test('what is on the screen is asked for once, in as few requests as the server takes', async () => {
  const { line, drawings } = setUp();
  const onDrawn = jest.fn();
  for (let n = 0; n < 500; n++) drawings.watch(`x_${n % 250}`, () => onDrawn());
  drawings.watch('scrolled past', onDrawn)();
  await jest.runAllTimersAsync();
  drawings.watch('x_7', onDrawn);
  await jest.runAllTimersAsync();
  expect(line.requests.map(({ length }) => length)).toEqual([200, 50]);
  expect(onDrawn).toHaveBeenCalledTimes(500);
  expect(drawings.get('x_249')?.problem).toBe('of x_249');
});

test('a formula that was typed offline is drawn when the connection is back', async () => {
  const { line, drawings } = setUp();
  line.isUp = false;
  drawings.watch('x', () => {});
  await jest.advanceTimersByTimeAsync(12_000);
  expect(line.requests).toHaveLength(3);
  line.isUp = true;
  await jest.runAllTimersAsync();
  expect(drawings.get('x')).toBeDefined();
});

test('old drawings make room, but not those that are on the screen', async () => {
  const { drawings } = setUp();
  drawings.watch('shown', () => {});
  for (const page of ['a', 'b']) {
    const stops = Array.from({ length: 1500 }, (_, n) => drawings.watch(page + n, () => {}));
    await jest.runAllTimersAsync();
    for (const stop of stops) stop();
  }
  expect(['shown', 'a0', 'b0'].map((tex) => !!drawings.get(tex))).toEqual([true, false, true]);
});
