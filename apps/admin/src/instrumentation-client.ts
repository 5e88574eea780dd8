// Next runs this in the browser, once a page, before anything is shown.
import { watchOwner } from '@/viewer/browser-owner';
import { ignoreSecondClicks } from '@/shell/second-clicks';

// A pupil's page belongs to no account, and must open where a browser allows no storage.
if (!location.pathname.startsWith('/practice')) watchOwner();
ignoreSecondClicks();
