export { SignInScreen as default } from '@/sign-in/sign-in-screen';

export const metadata = { title: 'Sign in' };
