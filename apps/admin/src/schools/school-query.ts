import { graphql, type ResultOf } from '@/api/graphql';

export const SchoolQuery = graphql(`
  query School($id: ID!) {
    school(id: $id) {
      id
      name
      viewerRole
      members {
        role
        email
        user {
          id
          name
        }
      }
      invitations {
        id
        role
        note
        createdAt
        expiresAt
      }
    }
    collections {
      id
      title
      deckCount
      viewerCanAdminister
      school {
        id
        name
      }
      shares {
        access
        school {
          id
          name
        }
      }
    }
  }
`);

export type School = NonNullable<ResultOf<typeof SchoolQuery>['school']>;
export type Member = NonNullable<School['members']>[number];
export type Collection = ResultOf<typeof SchoolQuery>['collections'][number];

export const RemoveMember = graphql(`
  mutation RemoveMember($schoolId: ID!, $userId: ID!) {
    memberRemove(schoolId: $schoolId, userId: $userId) {
      id
    }
  }
`);

export const Unshare = graphql(`
  mutation Unshare($id: ID!, $schoolId: ID!) {
    collectionUnshare(id: $id, schoolId: $schoolId) {
      id
    }
  }
`);
