export { AccountsScreen as default } from '@/operator/accounts-screen';
