export { ForgotPasswordScreen as default } from '@/password-reset/forgot-password-screen';
