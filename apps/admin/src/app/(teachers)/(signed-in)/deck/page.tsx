export { EditorScreen as default } from '@/editor/editor-screen';
