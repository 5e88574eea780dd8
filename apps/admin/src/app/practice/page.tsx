export { PupilScreen as default } from '@/practice/pupil-screen';
