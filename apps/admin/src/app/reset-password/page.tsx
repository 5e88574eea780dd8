export { ResetPasswordScreen as default } from '@/password-reset/reset-password-screen';

export const metadata = { title: 'Choose a new password' };
