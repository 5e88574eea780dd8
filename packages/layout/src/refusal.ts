type RefusalCode = 'BAD_USER_INPUT' | 'CARDS_CLASH' | 'LIMIT_EXCEEDED';

/** Input that cannot be printed. The message tells a teacher what to change. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    /** Facts a client can act on, such as `cardIds`. Plain JSON. */
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}
