import { chooseLocale, type Catalogue, type Locale, type Wording } from '@deckwright/deck';
import { serverWording } from '@deckwright/deck/server-wording';
import type { Request, RequestHandler } from 'express';

declare module 'express-serve-static-core' {
  interface Request {
    /** That of the account which is signed in, or else the best that we have for `Accept-Language`. */
    locale: Locale;
    word: Wording;
  }
}

export function answerIn(tags: string[], request: Request, catalogue: Catalogue): void {
  request.locale = chooseLocale(tags);
  request.word = serverWording(request.locale, catalogue);
}

export function chooseLanguage(catalogue: Catalogue): RequestHandler {
  return (request, _response, next) => {
    answerIn(request.acceptsLanguages(), request, catalogue);
    next();
  };
}
