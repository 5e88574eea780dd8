import { type Client, eventually } from './client';

const JOB = 'id status progress seed error checks downloadUrl keyUrl warnings { code cardIds }';

export const CREATE_JOB = `mutation ($input: GenerationInput!) { generationJobCreate(input: $input) { ${JOB} } }`;
export const READ_JOB = `query ($id: ID!) { generationJob(id: $id) { ${JOB} } }`;

export const flashcardsOf = (deck: { id: string }, input = {}) => ({
  deckId: deck.id,
  game: { flashcards: {} },
  ...input,
});

export function jobEnded(client: Client, { id }: { id: string }) {
  return eventually(async () => {
    const job = await client.ask(READ_JOB, { id });
    return !['QUEUED', 'RUNNING'].includes(job.status) && job;
  });
}

/** Makes a job, waits for it and downloads its file. */
export async function print(client: Client, input: object) {
  const job = await jobEnded(client, await client.ask(CREATE_JOB, { input }));
  if (job.status !== 'SUCCEEDED') throw new Error(`${job.status}: ${job.error}`);
  return { ...job, bytes: await client.download(job.downloadUrl) };
}
