export { SignUpScreen as default } from '@/sign-in/sign-up-screen';
