import { expect, jest, test } from '@jest/globals';
import { recallFit } from './recall-fits';

const measuresOf = (n: number) => ({
  width: n / 7,
  height: n / 3,
  fontSize: 8 + (n % 25),
  baseline: n / 11,
  truncated: n % 2 === 0,
  rightToLeft: n % 3 === 0,
});

test('the faces of the largest deck are measured once, and each gets its own measures back', () => {
  const measure = jest.fn(measuresOf);
  const faces = Array.from({ length: 40_000 }, (_, n) => n);
  const fitAll = () => faces.map((n) => recallFit(`face ${n}`, () => measure(n)));
  fitAll();
  expect(JSON.stringify(fitAll())).toBe(JSON.stringify(faces.map(measuresOf)));
  expect(measure.mock.calls.length).toBeLessThan(faces.length + 20);
});
