import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { jobEnded } from '../testing/jobs';
import { useTestServer } from '../testing/test-server';

const server = useTestServer();

test('the examples in docs/api.md run, each with the values that earlier ones gave', async () => {
  const teacher = await server.signUp();
  const examples = [...readFileSync('docs/api.md', 'utf8').matchAll(/```graphql\n(.*?)```/gs)];
  const values: Record<string, unknown> = {};

  for (const [, example] of examples) {
    const events = example.startsWith('subscription') ? teacher.subscribe(example, values) : null;
    const { data, errors } = events
      ? (await events.next()).value
      : await teacher.send(example, values);
    await events?.return!();
    expect({ example, errors }).toEqual({ example });
    JSON.stringify(data, (name, value) =>
      typeof value === 'object' ? value : (values[name] = value),
    );
  }

  expect(values).toMatchObject({ pageCount: 2, version: 5, title: 'Animals' });
  expect((await jobEnded(teacher, { id: String(values.jobId) })).status).toBe('SUCCEEDED');
});
