import { graphql } from '@/api/graphql';

export const InstallationQuery = graphql(`
  query Installation {
    installation {
      needsFirstAccount
      needsSetupLink
      signUpOpen
      sendsMail
      providers {
        id
        name
      }
    }
  }
`);
