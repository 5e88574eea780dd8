export { SignInScreen as default } from '@/sign-in/sign-in-screen';
