export { SchoolScreen as default } from '@/schools/school-screen';

export const metadata = { title: 'School' };
