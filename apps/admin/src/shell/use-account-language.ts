import { useEffect, useState } from 'react';
import { followAccount } from '@/language/load-language';
import type { Viewer } from '@/viewer/viewer';

/**
 * Whether the app now speaks the account's language. It follows only once, before any screen shows:
 * a later change, made elsewhere, would cost what has been typed here.
 */
export function useAccountLanguage(viewer: Viewer | null): boolean {
  const [hasFollowed, setFollowed] = useState(false);
  useEffect(() => {
    if (viewer && !hasFollowed) void followAccount(viewer.language).then(() => setFollowed(true));
  }, [viewer, hasFollowed]);
  return hasFollowed;
}
