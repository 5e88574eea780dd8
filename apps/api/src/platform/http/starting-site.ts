import type { Catalogue } from '@deckwright/deck';
import express, { type Express } from 'express';
import { chooseLanguage } from '../context/choose-language';
import { say } from './messages';

/** Answers on the port until the database is open. */
export function startingSite(catalogue: Catalogue): Express {
  return express()
    .disable('x-powered-by')
    .use(chooseLanguage(catalogue))
    .use((request, response) =>
      response.status(503).type('text').send(request.word(say.starting())),
    );
}
