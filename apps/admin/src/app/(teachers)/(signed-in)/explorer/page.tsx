export { ExplorerScreen as default } from '@/explorer/explorer-screen';
