export { EditorScreen as default } from '@/editor/editor-screen';

export const metadata = { title: 'Deck' };
