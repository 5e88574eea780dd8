import { useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { TextField } from '@/ui/field';
import { MutationDialog } from '@/ui/mutation-dialog';
import { SecretDialog } from '@/ui/secret-dialog';
import { Segmented } from '@/ui/segmented';
import { roleOptions, roles, type Role } from './roles';

const Invite = graphql(`
  mutation Invite($schoolId: ID!, $role: SchoolRole!, $note: String) {
    invitationCreate(schoolId: $schoolId, role: $role, note: $note) {
      joinUrl
    }
  }
`);

const OWN_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function InviteDialog({
  schoolId,
  onClose,
}: {
  schoolId: string;
  onClose: () => void;
}): ReactNode {
  const [role, setRole] = useState<Role>('TEACHER');
  const [path, setPath] = useState<string | null>(null);

  if (path) {
    return (
      <SecretDialog
        title="Send them this link"
        label="Invitation link"
        secret={location.origin + path}
        warning={
          OWN_COMPUTER.test(location.hostname) &&
          'This address works only on this computer. To let colleagues in, start Deckwright with HOST and PUBLIC_URL set, and open it at that address.'
        }
        onClose={onClose}
      >
        It lets one person join as {roles[role].noun} within 14 days, and create an account if they
        have none.
      </SecretDialog>
    );
  }
  return (
    <MutationDialog
      title="Invite someone"
      mutation={Invite}
      variables={(typed) => ({ schoolId, role, note: typed('note') })}
      submitLabel="Make a link"
      onDone={({ invitationCreate }) => setPath(invitationCreate.joinUrl)}
      onClose={onClose}
    >
      <TextField
        label="Who is it for?"
        name="note"
        description="Optional. It helps you tell your invitations apart."
        autoFocus
      />
      <Segmented
        label="Role"
        options={roleOptions}
        value={role}
        onChange={setRole}
        description={roles[role].description}
      />
    </MutationDialog>
  );
}
