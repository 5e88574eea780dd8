import { graphql, type ResultOf } from '@/api/graphql';

export const AccountQuery = graphql(`
  query Account {
    account {
      hasPassword
      providers {
        id
      }
      signIns {
        id
        userAgent
        ipAddress
        createdAt
        isCurrent
      }
      apiTokens {
        id
        name
        readOnly
        createdAt
      }
    }
    installation {
      providers {
        id
        name
      }
    }
  }
`);

export type Account = ResultOf<typeof AccountQuery>['account'];
export type Provider = ResultOf<typeof AccountQuery>['installation']['providers'][number];
