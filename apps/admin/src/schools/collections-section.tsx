import { Folder, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { graphql } from '@/api/graphql';
import { listOf } from '@/language/formats';
import { joinTitle } from '@/library/collection-groups';
import { CollectionTitleFields } from '@/library/collection-title-fields';
import { DialogButton } from '@/ui/dialog-button';
import { MutationDialog } from '@/ui/mutation-dialog';
import { Item, ItemList, Section } from '@/ui/section';
import { CollectionMenu } from './collection-menu';
import type { Collection, School } from './school-query';
import { ShareDialog } from './share-dialog';
import { texts } from './texts';

const CreateCollection = graphql(`
  mutation CreateCollection($schoolId: ID!, $title: String!) {
    collectionCreate(schoolId: $schoolId, title: $title) {
      id
    }
  }
`);

function describe({ deckCount, shares }: Collection): string {
  if (shares.length === 0) return texts.decks({ deckCount });
  const schools = listOf(shares.map(({ school }) => school.name));
  return texts.decksSharedWith({ deckCount, schools });
}

function NewCollectionButton({ schoolId }: { schoolId: string }): ReactNode {
  return (
    <DialogButton
      icon={<Plus />}
      dialog={(close) => (
        <MutationDialog
          title={texts.newCollection()}
          mutation={CreateCollection}
          variables={(typed) => ({
            schoolId,
            title: joinTitle({ group: typed('group'), name: typed('name') }),
          })}
          submitLabel={texts.createCollection()}
          onClose={close}
        >
          <CollectionTitleFields />
        </MutationDialog>
      )}
    >
      {texts.newCollection()}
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
      title={texts.collections()}
      description={collections.length === 0 && texts.noCollections()}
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
                aria-label={texts.shareNamed({ title: collection.title })}
                dialog={(close) => <ShareDialog collection={collection} onClose={close} />}
              >
                {texts.share()}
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
