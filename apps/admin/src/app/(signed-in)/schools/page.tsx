export { SchoolsScreen as default } from '@/schools/schools-screen';

export const metadata = { title: 'Schools' };
