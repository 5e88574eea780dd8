import type { PublicContext } from '../../platform/context/context';

/** The token follows the `#`, which a browser sends to no server and puts in no referrer. */
export function linkAddress({ settings, request }: PublicContext, token: string): string {
  const origin = settings.PUBLIC_URL ?? `${request.protocol}://${request.host}`;
  return `${origin}/practice/#${token}`;
}
