// The files in released/ were written by released versions. Add one for each new format; never replace one.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { readPdf } from '../../../../packages/render/src/testing/read-pdf';
import { startServer } from '../server';
import { readSettings } from '../settings';
import { signInAgain } from '../testing/accounts';
import { Client } from '../testing/client';
import { numberedPairs, readPairs } from '../testing/decks';
import { runCommand } from '../testing/process';
import { createTestDatabase } from '../testing/test-database';
import { importList } from '../transfer/testing/imports';

const FOLDER = 'apps/api/src/backups/released';
const released = (extension: string) =>
  readdirSync(FOLDER).filter((name) => name.endsWith(extension));

const DECKS = `{ decks { nodes {
  id title tags frontLanguage backLanguage
  cards { nodes { front { text hint picture { id width height } } back { text hint picture { id width height } } } }
} } }`;

test.each(released('.backup'))(
  '%s restores, migrates and reprints, and every archive opens',
  async (name) => {
    const database = await createTestDatabase();
    expect(await runCommand(database.settings, 'restore', `${FOLDER}/${name}`)).toMatchObject({
      failed: false,
    });
    const server = await startServer(
      readSettings({ ...database.settings, PORT: '0', LOG_LEVEL: 'error' }),
    );
    try {
      const teacher = await signInAgain(
        new Client(server.address, undefined, '', 'teacher@example.org'),
      );
      const [{ id, ...deck }] = (await teacher.ask(DECKS)).nodes;
      expect(deck).toMatchObject({ title: 'French', tags: ['year 7'], frontLanguage: 'fr' });
      expect(deck.cards.nodes[0].front).toMatchObject({
        text: 'la mer',
        hint: 'f.',
        picture: { width: 600 },
      });

      const { nodes: jobs } = await teacher.ask(
        '{ generationJobs { nodes { pageCount downloadUrl } } }',
      );
      expect(jobs).toHaveLength(6);
      for (const job of jobs) {
        expect(await readPdf(await teacher.download(job.downloadUrl))).toHaveLength(job.pageCount);
      }

      for (const archive of released('.zip')) {
        const file = await teacher.upload(archive, readFileSync(`${FOLDER}/${archive}`));
        expect(
          (await importList(teacher, { title: 'French', fileId: file.id })).deck,
        ).toMatchObject(deck);
      }

      await teacher.ask('mutation ($id: ID!) { deckRestore(id: $id, version: 1) { id } }', { id });
      expect(await readPairs(teacher, id)).toEqual(numberedPairs(13));
    } finally {
      await server.stop();
      await database.drop();
    }
  },
);
