'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { hasCode } from '@/api/api-error';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { useSingleMutation } from '@/api/use-single-mutation';
import { Doorway } from '@/sign-in/doorway';
import { ProviderButtons } from '@/sign-in/provider-buttons';
import { SignInOffer } from '@/sign-in/sign-in-offer';
import { SignUpForm } from '@/sign-in/sign-up-form';
import { Button, LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { LoadingOrError } from '@/ui/states';
import { toast } from '@/ui/toast';
import { useSignOut } from '@/viewer/sign-out';
import { texts } from './texts';

const OfferQuery = graphql(`
  query Offer($token: String!) {
    invitation(token: $token) {
      schoolName
      role
    }
    viewer {
      id
      email
    }
  }
`);

const Accept = graphql(`
  mutation Accept($token: String!) {
    invitationAccept(token: $token) {
      name
    }
  }
`);

function AnotherAccountButton({ viewerId, next }: { viewerId: string; next: string }): ReactNode {
  const signOut = useSignOut(viewerId, next);
  return (
    <>
      <Button variant="quiet" onPress={signOut.start}>
        {texts.useAnotherAccount()}
      </Button>
      {signOut.question}
    </>
  );
}

export function JoinScreen(): ReactNode {
  const router = useRouter();
  const token = useSearchParams().get('token') ?? '';
  const { data, error, refetch } = useApiQuery(OfferQuery, { token });
  const accept = useSingleMutation({
    mutationFn: () => request(Accept, { token }),
    onSuccess: ({ invitationAccept }) => {
      toast(texts.joined({ name: invitationAccept.name }));
      router.replace('/');
    },
    isFinal: true,
    // An account may have been made on the way.
    onError: () => refetch(),
  });

  if (hasCode(error, 'NOT_FOUND')) {
    return (
      <Doorway title={texts.linkEnded()}>
        <p>{error.message}</p>
        <LinkButton href="/" size="large">
          {texts.goToDeckwright()}
        </LinkButton>
      </Doorway>
    );
  }
  if (!data) {
    return <main>{<LoadingOrError error={error} level={1} onRetry={refetch} />}</main>;
  }

  const { schoolName, role } = data.invitation;
  const title = texts.joinSchool({ schoolName });
  const next = `/join/?${new URLSearchParams({ token })}`;
  if (!data.viewer) {
    return (
      <Doorway
        title={title}
        description={texts.invitedWithoutAccount({ role })}
        footer={<SignInOffer next={next} />}
      >
        <ProviderButtons next={next} invitation={token} />
        <SignUpForm invitation={token} onDone={() => accept.mutateAsync()} />
      </Doorway>
    );
  }
  return (
    <Doorway
      title={title}
      description={texts.invitedWithAccount({ role, email: data.viewer.email ?? '' })}
      footer={<Link href="/">{texts.backToYourLibrary()}</Link>}
    >
      {accept.error && <Notice tone="error">{accept.error.message}</Notice>}
      <Button
        variant="primary"
        size="large"
        isPending={accept.isPending}
        onPress={() => accept.mutate()}
      >
        {texts.join()}
      </Button>
      <AnotherAccountButton viewerId={data.viewer.id} next={next} />
    </Doorway>
  );
}
