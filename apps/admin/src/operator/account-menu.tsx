import { Ellipsis, KeyRound, ShieldCheck, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useApiMutation } from '@/api/hooks';
import { useViewer } from '@/shell/viewer';
import { IconButton } from '@/ui/button';
import { Menu, MenuItem } from '@/ui/menu';
import { MutationDialog } from '@/ui/mutation-dialog';
import { SecretDialog } from '@/ui/secret-dialog';
import { Switch } from '@/ui/switch';
import { toast } from '@/ui/toast';
import type { AccountSummary } from './accounts-query';

const SetRights = graphql(`
  mutation SetRights($id: ID!, $input: AccountRightsInput!) {
    accountSetRights(id: $id, input: $input) {
      id
    }
  }
`);

const CreateResetLink = graphql(`
  mutation CreateResetLink($id: ID!) {
    accountCreateResetLink(id: $id)
  }
`);

const RemoveAccount = graphql(`
  mutation RemoveAccount($id: ID!) {
    accountRemove(id: $id)
  }
`);

interface AccountMenuProps {
  account: AccountSummary;
  signUpOpen: boolean;
}

function RightsDialog({
  account,
  signUpOpen,
  onClose,
}: AccountMenuProps & { onClose: () => void }): ReactNode {
  const [isOperator, setOperator] = useState(account.isOperator);
  const [mayFoundSchools, setMayFoundSchools] = useState(account.mayFoundSchools);
  return (
    <MutationDialog
      title={`Rights of ${account.name}`}
      mutation={SetRights}
      variables={() => ({ id: account.id, input: { isOperator, mayFoundSchools } })}
      submitLabel="Save"
      onClose={onClose}
    >
      <Switch
        label="May start schools"
        description={
          signUpOpen
            ? 'Everyone may, while sign-up is open.'
            : 'A school’s admin can invite new people.'
        }
        isSelected={mayFoundSchools || isOperator || signUpOpen}
        isDisabled={isOperator || signUpOpen}
        onChange={setMayFoundSchools}
      />
      <Switch
        label="Operator"
        description="Runs this installation, and can reset or delete any account, yours too."
        isSelected={isOperator}
        onChange={setOperator}
      />
    </MutationDialog>
  );
}

export function AccountMenu({ account, signUpOpen }: AccountMenuProps): ReactNode {
  const { id, name, email } = account;
  const isViewer = id === useViewer().id;
  const [dialog, setDialog] = useState<'rights' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const link = useApiMutation(CreateResetLink, { onError: ({ message }) => toast(message) });

  return (
    <>
      <Menu trigger={<IconButton label={`Manage ${email}`} icon={<Ellipsis />} />}>
        <MenuItem icon={<ShieldCheck />} onAction={() => setDialog('rights')}>
          Change rights
        </MenuItem>
        <MenuItem icon={<KeyRound />} onAction={() => link.mutate({ id })}>
          Make a password link
        </MenuItem>
        {!isViewer && (
          <MenuItem icon={<Trash2 />} onAction={() => setDialog('delete')} isDanger>
            Delete account
          </MenuItem>
        )}
      </Menu>
      {dialog === 'rights' && <RightsDialog {...{ account, signUpOpen }} onClose={close} />}
      {link.data && (
        <SecretDialog
          title={`A new password for ${name}`}
          label="Password link"
          secret={location.origin + link.data.accountCreateResetLink}
          onClose={link.reset}
        >
          Whoever opens this link gets the account of {email}, so give it to nobody else. It works
          once, within a day.
        </SecretDialog>
      )}
      {dialog === 'delete' && (
        <MutationDialog
          title={`Delete the account of ${name}?`}
          mutation={RemoveAccount}
          variables={() => ({ id })}
          submitLabel="Delete for good"
          isDanger
          onClose={close}
        >
          <p>
            The private decks of {email} go with it, and this cannot be undone. Decks in schools
            stay.
          </p>
        </MutationDialog>
      )}
    </>
  );
}
