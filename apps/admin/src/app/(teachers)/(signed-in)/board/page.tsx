export { BoardScreen as default } from '@/board/board-screen';
