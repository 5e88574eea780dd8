import type { ReactNode } from 'react';
import { sideBySide } from '@/language/formats';
import { Button } from '@/ui/button';
import { DialogButton } from '@/ui/dialog-button';
import { Muted, Row } from '@/ui/layout';
import { MutationDialog } from '@/ui/mutation-dialog';
import { toast } from '@/ui/toast';
import { useChoices } from '../choices/choices';
import type { PresetInput } from '../choices/input';
import styles from '../earlier/earlier.module.css';
import { formNamed, formsFor } from '../games/games';
import { DeleteMutation, ReplaceMutation, type Preset } from './operations';
import { texts } from './texts';

interface ListedPresetProps {
  preset: Preset;
  onUsed: () => void;
}

export function ListedPreset({ preset, onUsed }: ListedPresetProps): ReactNode {
  const { deck, equipment, preset: current, applyPreset } = useChoices();
  const { id, name } = preset;
  const input = preset.input as PresetInput;
  const form = formNamed(Object.keys(input.game).join());
  const school = equipment.schools.find((one) => one.id === preset.schoolId);
  const owner = school ? 'school' : 'viewer';

  function choose(): void {
    applyPreset(input);
    onUsed();
    toast(texts.inUse({ name }));
  }

  const replace = (close: () => void): ReactNode => (
    <MutationDialog
      title={texts.replaceQuestion({ name })}
      mutation={ReplaceMutation}
      variables={() => ({ id, input: current })}
      submitLabel={texts.replace()}
      onClose={close}
    >
      <p>{texts.replaceLoses({ owner })}</p>
    </MutationDialog>
  );
  const remove = (close: () => void): ReactNode => (
    <MutationDialog
      title={texts.deleteQuestion({ name })}
      mutation={DeleteMutation}
      variables={() => ({ id })}
      submitLabel={texts.delete()}
      isDanger
      onClose={close}
    >
      <p>{texts.deleteLoses({ owner })}</p>
    </MutationDialog>
  );
  const quiet = { size: 'small', variant: 'quiet' } as const;
  return (
    <article className={styles.listed}>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <Muted>{sideBySide(form.title(), school?.name ?? texts.onlyMe())}</Muted>
      <Row>
        <Button
          size="small"
          aria-label={texts.useNamed({ name })}
          isDisabled={!formsFor(deck !== null).includes(form)}
          onPress={choose}
        >
          {texts.use()}
        </Button>
        {school?.viewerRole !== 'READER' && (
          <>
            <DialogButton {...quiet} aria-label={texts.replaceNamed({ name })} dialog={replace}>
              {texts.replace()}
            </DialogButton>
            <DialogButton {...quiet} aria-label={texts.deleteNamed({ name })} dialog={remove}>
              {texts.delete()}
            </DialogButton>
          </>
        )}
      </Row>
    </article>
  );
}
