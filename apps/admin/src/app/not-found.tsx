'use client';

import dynamic from 'next/dynamic';

// Every page carries this one, and pupils' pages have no room for the controls that it uses.
export default dynamic(async () => (await import('./no-such-page')).NoSuchPage);
