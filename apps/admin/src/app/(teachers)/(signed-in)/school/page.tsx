export { SchoolScreen as default } from '@/schools/school-screen';
