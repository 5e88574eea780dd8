export { TeacherPractice as default } from '@/links/teacher-practice';
