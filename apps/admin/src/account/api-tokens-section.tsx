import { Braces, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { DialogButton } from '@/ui/dialog-button';
import { TextField } from '@/ui/field';
import { MutationDialog } from '@/ui/mutation-dialog';
import { SecretDialog } from '@/ui/secret-dialog';
import { Item, ItemList, Section } from '@/ui/section';
import { Switch } from '@/ui/switch';
import { timeAgo } from '@/ui/wording';
import type { Account } from './account-query';

const CreateToken = graphql(`
  mutation CreateToken($name: String!, $readOnly: Boolean!) {
    apiTokenCreate(name: $name, readOnly: $readOnly) {
      token
    }
  }
`);

const RevokeToken = graphql(`
  mutation RevokeToken($id: ID!) {
    apiTokenRevoke(id: $id)
  }
`);

function NewTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [readOnly, setReadOnly] = useState(true);
  const [token, setToken] = useState<string | null>(null);
  if (token) {
    return (
      <SecretDialog title="Your new token" label="Token" secret={token} onClose={onClose}>
        Keep it as secret as a password. A program sends it in the header “Authorization: Bearer …”.
      </SecretDialog>
    );
  }
  return (
    <MutationDialog
      title="New API token"
      mutation={CreateToken}
      variables={(typed) => ({ name: typed('name'), readOnly })}
      submitLabel="Create token"
      onDone={({ apiTokenCreate }) => setToken(apiTokenCreate.token)}
      onClose={onClose}
    >
      <TextField label="What is it for?" name="name" autoFocus isRequired />
      <Switch
        label="Read-only"
        description="It can see all that you can, and change nothing."
        isSelected={readOnly}
        onChange={setReadOnly}
      />
    </MutationDialog>
  );
}

export function ApiTokensSection({ tokens }: { tokens: Account['apiTokens'] }): ReactNode {
  return (
    <Section
      title="API tokens"
      description="A token lets a script or another program use Deckwright as you. Most teachers need none."
      action={
        <DialogButton
          size="small"
          icon={<Plus />}
          dialog={(close) => <NewTokenDialog onClose={close} />}
        >
          New token
        </DialogButton>
      }
    >
      <ItemList>
        {tokens.map(({ id, name, readOnly, createdAt }) => (
          <Item
            key={id}
            icon={<Braces />}
            name={name}
            detail={`${readOnly ? 'Read-only' : 'Full access'} · made ${timeAgo(createdAt)}`}
          >
            <DialogButton
              size="small"
              aria-label={`Revoke ${name}`}
              dialog={(close) => (
                <MutationDialog
                  title={`Revoke ${name}?`}
                  mutation={RevokeToken}
                  variables={() => ({ id })}
                  submitLabel="Revoke"
                  isDanger
                  onClose={close}
                >
                  <p>Any program that uses it stops working at once.</p>
                </MutationDialog>
              )}
            >
              Revoke
            </DialogButton>
          </Item>
        ))}
      </ItemList>
    </Section>
  );
}
