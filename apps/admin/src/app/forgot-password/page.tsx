export { ForgotPasswordScreen as default } from '@/password-reset/forgot-password-screen';

export const metadata = { title: 'Forgotten password' };
