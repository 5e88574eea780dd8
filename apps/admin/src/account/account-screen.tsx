'use client';

import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/hooks';
import { Page } from '@/ui/page';
import { LoadingOrError } from '@/ui/states';
import { AccountQuery } from './account-query';
import { ApiTokensSection } from './api-tokens-section';
import { DeleteAccountSection } from './delete-account-section';
import { DetailsSection } from './details-section';
import { LanguageSection } from './language-section';
import { SignInsSection } from './sign-ins-section';
import { texts } from './texts';

export function AccountScreen(): ReactNode {
  const { data, error, refetch } = useApiQuery(AccountQuery, {});
  return (
    <Page title={texts.account()} back={{ href: '/', label: texts.library() }} width="narrow">
      {data ? (
        <>
          <DetailsSection account={data.account} providers={data.installation.providers} />
          <LanguageSection />
          <SignInsSection signIns={data.account.signIns} />
          <ApiTokensSection tokens={data.account.apiTokens} />
          <DeleteAccountSection hasPassword={data.account.hasPassword} />
        </>
      ) : (
        <LoadingOrError error={error} onRetry={refetch} />
      )}
    </Page>
  );
}
