export { SignInScreen as default } from '@/sign-in/SignInScreen';

export const metadata = { title: 'Sign in' };
