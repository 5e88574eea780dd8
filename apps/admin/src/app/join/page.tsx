export { JoinScreen as default } from '@/schools/join-screen';

export const metadata = { title: 'Join a school' };
