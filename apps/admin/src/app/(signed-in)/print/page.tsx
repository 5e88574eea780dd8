export { PrintScreen as default } from '@/print/print-screen';

export const metadata = { title: 'Print' };
