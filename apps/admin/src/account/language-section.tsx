import { LANGUAGES } from '@deckwright/deck';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useApiMutation } from '@/api/hooks';
import { ownNameOf } from '@/language/language-names';
import { followAccount } from '@/language/load-language';
import { Section } from '@/ui/section';
import { Select } from '@/ui/select';
import { toast } from '@/ui/toast';
import { useViewer } from '@/viewer/viewer';
import { texts } from './texts';

const SetLanguage = graphql(`
  mutation SetLanguage($language: String) {
    accountSetLanguage(language: $language) {
      language
    }
  }
`);

const BROWSER = 'browser';

export function LanguageSection(): ReactNode {
  const { language } = useViewer();
  const { mutate } = useApiMutation(SetLanguage, {
    onSuccess: ({ accountSetLanguage }) => followAccount(accountSetLanguage.language),
    onError: ({ message }) => toast(message),
  });
  return (
    <Section title={texts.language()}>
      <Select
        label={texts.languageOfApp()}
        description={texts.aboutTranslations()}
        options={[
          { value: BROWSER, label: texts.browserLanguage() },
          ...LANGUAGES.map((value) => ({ value, label: ownNameOf(value) })),
        ]}
        value={language ?? BROWSER}
        onChange={(value) => mutate({ language: value === BROWSER ? null : value })}
        actsAtOnce
      />
    </Section>
  );
}
