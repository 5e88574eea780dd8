import { MOST_CHARACTERS_IN_PICTURE_NOTE } from '@deckwright/deck';
import { z } from 'zod';

export const MANIFEST = 'deckwright.json';
export const PICTURE_FOLDER = 'pictures/';
/** Raised only by a change that older readers would misread. They ignore fields they don't know. */
export const VERSION = 2;
/** The first whose faces have `html`. */
export const FORMATTED_VERSION = 2;

const PictureNote = z.string().max(MOST_CHARACTERS_IN_PICTURE_NOTE).default('');

const Face = z
  .object({
    text: z.string().default(''),
    html: z.string().optional(),
    hint: z.string().default(''),
    picture: z.string().nullable().default(null),
    pictureNotes: z.object({ description: PictureNote, credit: PictureNote }).optional(),
  })
  .prefault({});

const Deck = z.object({
  title: z.string(),
  frontLanguage: z.string().nullable().default(null),
  backLanguage: z.string().nullable().default(null),
  tags: z.array(z.string()).default([]),
  credit: z.string().max(1000).nullable().default(null),
  cards: z.array(z.object({ front: Face, back: Face })),
});

export const Envelope = z.object({ format: z.literal('deckwright'), version: z.int().positive() });
export const Manifest = Envelope.extend({ decks: z.array(Deck) });
