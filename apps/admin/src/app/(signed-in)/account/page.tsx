export { AccountScreen as default } from '@/account/account-screen';

export const metadata = { title: 'Account' };
