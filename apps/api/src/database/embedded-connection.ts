import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';

/**
 * Stands in for the socket that `pg` would open, so that one driver serves both databases and the
 * embedded one listens nowhere. PGlite has a single session: use one connection at a time.
 */
export class EmbeddedConnection extends Duplex {
  constructor(private readonly postgres: PGlite) {
    super({ allowHalfOpen: false });
  }

  connect(): void {
    // The session outlives connections, so drop whatever the last one left in it.
    this.postgres
      .exec('ROLLBACK')
      .then(() => this.postgres.exec('DISCARD ALL'))
      .then(
        () => this.emit('connect'),
        (error: Error) => this.destroy(error),
      );
  }

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const replies: Buffer[] = [];
    this.postgres
      .execProtocolRawStream(Buffer.concat(chunks.map(({ chunk }) => chunk)), {
        onRawData: (reply) => replies.push(Buffer.from(reply)),
      })
      .then(() => {
        // Answering on the next turn keeps a run of queries from starving the event loop.
        setImmediate(() => {
          if (replies.length > 0) this.push(Buffer.concat(replies));
          done();
        });
      }, done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  override _read(): void {}

  // `pg` calls these on its socket.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
}
