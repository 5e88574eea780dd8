export { LibraryScreen as default } from '@/library/library-screen';
