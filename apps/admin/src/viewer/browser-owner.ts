// A staff-room computer is shared. Its storage names the account that now uses the browser, and
// a page or a tab's storage that belongs to any other gives itself up.
import { actOnlyAs } from '../api/account';
import { signInEvents } from '../api/refusal';
import { forgetLanguage } from '../language/load-language';

const KEY = 'deckwright.owner';

let pageOwner: string | undefined;

/** A tab that was closed or elsewhere at a sign-out comes back with its storage. */
function clearStaleTab(): void {
  const tabOwner = sessionStorage.getItem(KEY);
  if (!tabOwner || tabOwner !== localStorage.getItem(KEY)) sessionStorage.clear();
}

/** A full load, so that nothing of the account stays in memory. */
function leaveFor(path: string): void {
  pageOwner = undefined;
  signInEvents.dispatchEvent(new Event('left'));
  document.body.style.display = 'none';
  location.replace(path);
}

/** Call it once a page. It also catches one that Back brings out of the browser's memory. */
export function watchOwner(): void {
  const check = (): void => {
    clearStaleTab();
    if (pageOwner && pageOwner !== localStorage.getItem(KEY)) leaveFor('/');
  };
  check();
  addEventListener('storage', check);
  addEventListener('pageshow', check);
}

export function claimBrowser(viewerId: string): void {
  if (pageOwner === viewerId) return;
  if (pageOwner) return leaveFor('/');
  actOnlyAs(viewerId);
  try {
    localStorage.setItem(KEY, viewerId);
    clearStaleTab();
    sessionStorage.setItem(KEY, viewerId);
    pageOwner = viewerId;
  } catch {
    // There is no room. Other tabs then learn of a sign-out when they next ask the server.
  }
}

/** Removes what this browser keeps of the account, and sends each of its tabs away. */
export function releaseBrowser(viewerId: string, nextPath: string): void {
  for (const key of Object.keys(localStorage)) {
    if (key === KEY || key.includes(viewerId)) localStorage.removeItem(key);
  }
  forgetLanguage();
  sessionStorage.clear();
  leaveFor(nextPath);
}
