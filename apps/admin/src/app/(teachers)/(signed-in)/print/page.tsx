export { PrintScreen as default } from '@/print/print-screen';
