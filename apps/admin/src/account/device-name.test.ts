import { expect, test } from '@jest/globals';
import { deviceName } from './device-name';

test.each([
  ['Edge on Windows', 'Mozilla/5.0 (Windows NT 10.0; Win64) Chrome/130.0 Safari/537.36 Edg/130.0'],
  ['Chrome on Android', 'Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile Safari/537.36'],
  ['Safari on iPhone', 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1'],
  ['Firefox on Linux', 'Mozilla/5.0 (X11; Linux x86_64; rv:132.0) Gecko/20100101 Firefox/132.0'],
  ['A program', 'curl/8.5.0'],
])('recognises %s', (name, userAgent) => {
  expect(deviceName(userAgent)).toBe(name);
});
