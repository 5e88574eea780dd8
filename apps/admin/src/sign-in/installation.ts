import { graphql } from '@/api/graphql';

export const InstallationQuery = graphql(`
  query Installation {
    installation {
      needsFirstAccount
      needsSetupLink
      signUpOpen
      providers {
        id
        name
      }
    }
  }
`);
