import { useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { TextField } from '@/ui/field';
import { MutationDialog } from '@/ui/mutation-dialog';
import { isOwnComputer } from '@/ui/own-computer';
import { SecretDialog } from '@/ui/secret-dialog';
import { Segmented } from '@/ui/segmented';
import { roleOptions, roles, type Role } from './roles';
import { texts } from './texts';

const Invite = graphql(`
  mutation Invite($schoolId: ID!, $role: SchoolRole!, $note: String) {
    invitationCreate(schoolId: $schoolId, role: $role, note: $note) {
      joinUrl
    }
  }
`);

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
        title={texts.sendThemThisLink()}
        label={texts.invitationLink()}
        secret={location.origin + path}
        warning={isOwnComputer(location.origin) && texts.ownComputerOnly()}
        onClose={onClose}
      >
        {texts.aboutInvitation({ role })}
      </SecretDialog>
    );
  }
  return (
    <MutationDialog
      title={texts.inviteSomeone()}
      mutation={Invite}
      variables={(typed) => ({ schoolId, role, note: typed('note') })}
      submitLabel={texts.makeLink()}
      onDone={({ invitationCreate }) => setPath(invitationCreate.joinUrl)}
      onClose={onClose}
    >
      <TextField label={texts.invitee()} name="note" description={texts.aboutInvitee()} autoFocus />
      <Segmented
        label={texts.role()}
        options={roleOptions()}
        value={role}
        onChange={setRole}
        description={roles[role].description()}
      />
    </MutationDialog>
  );
}
