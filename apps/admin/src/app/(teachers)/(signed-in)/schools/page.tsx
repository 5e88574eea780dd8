export { SchoolsScreen as default } from '@/schools/schools-screen';
