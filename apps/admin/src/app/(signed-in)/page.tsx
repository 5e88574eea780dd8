export { LibraryScreen as default } from '@/library/library-screen';

export const metadata = { title: 'Library' };
