type ListErrorCode = 'BAD_USER_INPUT' | 'LIMIT_EXCEEDED';

/** A list that cannot be imported. The message tells a teacher what to change. */
export class ListError extends Error {
  constructor(
    message: string,
    readonly code: ListErrorCode = 'BAD_USER_INPUT',
  ) {
    super(message);
  }
}

export function damagedFile(): ListError {
  return new ListError('This file is damaged or incomplete. Save or export it again.');
}

/** Runs a library on a stranger's bytes, where any failure means that the bytes are wrong. */
export async function unlessDamaged<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof ListError ? error : damagedFile();
  }
}
