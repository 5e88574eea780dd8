export { ImportScreen as default } from '@/import/import-screen';
