import { z } from 'zod';

/** A one-line name or title. `what` starts the sentence that refuses it. */
export function nameSchema(what: string, maxLength = 200): z.ZodType<string> {
  return z
    .string(`${what} cannot be empty.`)
    .overwrite((text) => text.replace(/\s*[\r\n\t]\s*/g, ' ').trim())
    .min(1, `${what} cannot be empty.`)
    .max(maxLength, `${what} can have at most ${maxLength} characters.`);
}
