import type { graphql } from '@/api/graphql';
import type { Option } from '@/ui/select';

export type Role = ReturnType<typeof graphql.scalar<'SchoolRole'>>;

export const roles: Record<Role, { label: string; noun: string; description: string }> = {
  READER: { label: 'Reader', noun: 'a reader', description: 'Views, prints and exports decks.' },
  TEACHER: {
    label: 'Teacher',
    noun: 'a teacher',
    description: 'Edits and prints decks, and makes collections.',
  },
  ADMIN: {
    label: 'Admin',
    noun: 'an admin',
    description: 'Does all that a teacher does, and manages people and sharing.',
  },
};

export const roleOptions: Option<Role>[] = (['READER', 'TEACHER', 'ADMIN'] as const).map(
  (value) => ({ value, ...roles[value] }),
);
