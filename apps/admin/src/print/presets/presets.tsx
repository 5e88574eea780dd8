import { Bookmark, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/api/hooks';
import { Dialog } from '@/ui/dialog';
import { DialogButton } from '@/ui/dialog-button';
import { TextField } from '@/ui/field';
import { Muted } from '@/ui/layout';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Select } from '@/ui/select';
import { LoadingOrError } from '@/ui/states';
import { useChoices } from '../choices/choices';
import { ListedPreset } from './listed-preset';
import { CreateMutation, PresetsQuery } from './operations';
import { texts } from './texts';

export function PresetsButton(): ReactNode {
  return (
    <DialogButton
      variant="quiet"
      size="small"
      icon={<Bookmark />}
      dialog={(close) => <Presets onClose={close} />}
    >
      {texts.title()}
    </DialogButton>
  );
}

function Presets({ onClose }: { onClose: () => void }): ReactNode {
  const { data, error, refetch } = useApiQuery(PresetsQuery, {});
  return (
    <Dialog title={texts.title()} size="side" onClose={onClose}>
      <Muted>{texts.about()}</Muted>
      <DialogButton icon={<Plus />} dialog={(close) => <NewPreset onClose={close} />}>
        {texts.saveNew()}
      </DialogButton>
      {!data && <LoadingOrError error={error} onRetry={refetch} />}
      {data?.printPresets.length === 0 && <Muted>{texts.none()}</Muted>}
      {data?.printPresets.map((preset) => (
        <ListedPreset key={preset.id} preset={preset} onUsed={onClose} />
      ))}
    </Dialog>
  );
}

function NewPreset({ onClose }: { onClose: () => void }): ReactNode {
  const { equipment, preset: input } = useChoices();
  const schools = equipment.schools.filter(({ viewerRole }) => viewerRole !== 'READER');
  const [owner, setOwner] = useState('me');
  return (
    <MutationDialog
      title={texts.saveNew()}
      mutation={CreateMutation}
      variables={(typed) => ({
        input,
        name: typed('name'),
        schoolId: owner === 'me' ? null : owner,
      })}
      submitLabel={texts.save()}
      onClose={onClose}
    >
      <TextField
        name="name"
        label={texts.name()}
        placeholder={texts.sampleName()}
        maxLength={100}
        isRequired
        autoFocus
      />
      {schools.length > 0 && (
        <Select
          label={texts.owner()}
          options={[
            { value: 'me', label: texts.onlyMe() },
            ...schools.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={owner}
          onChange={setOwner}
        />
      )}
    </MutationDialog>
  );
}
