export { SignUpScreen as default } from '@/sign-in/sign-up-screen';

export const metadata = { title: 'Create an account' };
