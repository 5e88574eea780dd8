export { ResetPasswordScreen as default } from '@/password-reset/reset-password-screen';
