export { JoinScreen as default } from '@/schools/join-screen';
