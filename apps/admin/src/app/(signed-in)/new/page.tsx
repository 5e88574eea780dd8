export { ImportScreen as default } from '@/import/import-screen';
export const metadata = { title: 'Bring in a list' };
