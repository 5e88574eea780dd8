import { Folder, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { graphql } from '@/api/graphql';
import { DialogButton } from '@/ui/dialog-button';
import { TextField } from '@/ui/field';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Item, ItemList, Section } from '@/ui/section';
import { count } from '@/ui/wording';
import { CollectionMenu } from './collection-menu';
import type { Collection, School } from './school-query';
import { ShareDialog } from './share-dialog';

const CreateCollection = graphql(`
  mutation CreateCollection($schoolId: ID!, $title: String!) {
    collectionCreate(schoolId: $schoolId, title: $title) {
      id
    }
  }
`);

const names = new Intl.ListFormat('en-GB');

function describe({ deckCount, shares }: Collection): string {
  const decks = count(deckCount, 'deck');
  if (shares.length === 0) return decks;
  return `${decks} · shared with ${names.format(shares.map(({ school }) => school.name))}`;
}

function NewCollectionButton({ schoolId }: { schoolId: string }): ReactNode {
  return (
    <DialogButton
      icon={<Plus />}
      dialog={(close) => (
        <MutationDialog
          title="New collection"
          mutation={CreateCollection}
          variables={(typed) => ({ schoolId, title: typed('title') })}
          submitLabel="Create collection"
          onClose={close}
        >
          <TextField
            label="Title"
            name="title"
            description="A subject or a year, such as “Year 7 French”."
            autoFocus
            isRequired
          />
        </MutationDialog>
      )}
    >
      New collection
    </DialogButton>
  );
}

export function CollectionsSection({
  school,
  collections,
}: {
  school: School;
  collections: Collection[];
}): ReactNode {
  return (
    <Section
      title="Collections"
      description={
        collections.length === 0 &&
        'None yet. A collection holds decks that everyone in the school can see, and that stay when their author leaves.'
      }
      action={school.viewerRole !== 'READER' && <NewCollectionButton schoolId={school.id} />}
    >
      <ItemList>
        {collections.map((collection) => (
          <Item
            key={collection.id}
            icon={<Folder />}
            name={<Link href={`/?collection=${collection.id}`}>{collection.title}</Link>}
            detail={describe(collection)}
          >
            {collection.viewerCanAdminister && (
              <DialogButton
                size="small"
                aria-label={`Share ${collection.title}`}
                dialog={(close) => <ShareDialog collection={collection} onClose={close} />}
              >
                Share
              </DialogButton>
            )}
            {school.viewerRole !== 'READER' && (
              <CollectionMenu
                collection={collection}
                others={collections.filter((other) => other !== collection)}
              />
            )}
          </Item>
        ))}
      </ItemList>
    </Section>
  );
}
