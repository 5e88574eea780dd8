import { expect, test } from '@jest/globals';
import { useTestServer } from '../testing/test-server';
import { toJson } from './json';

const server = useTestServer();

test('a task that is no longer wanted when its turn comes does not run', async () => {
  const deck = toJson({ title: 'Empty', frontLanguage: null, backLanguage: null, cards: [] });
  const assess = (isWanted: () => boolean) =>
    server.services.threads.run('previews', 'assessDeck', { deck }, { isWanted });

  let wanted = true;
  const withdrawn = assess(() => wanted);
  wanted = false;
  await expect(withdrawn).rejects.toThrow('withdrawn');
  expect(await assess(() => true)).toHaveLength(6);
});
