export { ExplorerScreen as default } from '@/explorer/explorer-screen';

export const metadata = { title: 'API explorer' };
