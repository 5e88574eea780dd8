export { SignUpScreen as default } from '@/sign-in/SignUpScreen';

export const metadata = { title: 'Create an account' };
