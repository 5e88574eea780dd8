import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useApiMutation, useApiQuery } from '@/api/hooks';
import { Notice } from '@/ui/notice';
import { ItemList, Section } from '@/ui/section';
import { Switch } from '@/ui/switch';
import { EndLinkButton, LinkItem } from './link-item';
import { LinkFields } from './operations';
import { texts } from './texts';

const LinksOfSchool = graphql(
  `
    query LinksOfSchool($id: ID!) {
      school(id: $id) {
        allowsLinks
        links {
          ...LinkFields
        }
      }
    }
  `,
  [LinkFields],
);

const AllowLinks = graphql(`
  mutation AllowLinks($id: ID!, $allowed: Boolean!) {
    schoolAllowLinks(id: $id, allowed: $allowed) {
      id
    }
  }
`);

/** Shows nothing except to the school's admins. */
export function SchoolLinks({ schoolId: id }: { schoolId: string }): ReactNode {
  const school = useApiQuery(LinksOfSchool, { id }).data?.school;
  const { mutate, error } = useApiMutation(AllowLinks);
  if (!school?.links) return null;

  return (
    <Section title={texts.schoolLinks()} description={texts.aboutSchoolLinks()}>
      <Switch
        label={texts.allowLinks()}
        description={texts.aboutAllowing()}
        isSelected={school.allowsLinks ?? false}
        onChange={(allowed) => mutate({ id, allowed })}
      />
      {error && <Notice tone="error">{error.message}</Notice>}
      <ItemList>
        {school.links.map((link) => (
          <LinkItem key={link.id} link={link}>
            <EndLinkButton link={link} />
          </LinkItem>
        ))}
      </ItemList>
    </Section>
  );
}
