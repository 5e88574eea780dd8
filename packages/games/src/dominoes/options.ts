import { z } from 'zod';
import { chainFields } from '../chain/options';

export const options = z
  .object(chainFields)
  .meta({ title: 'DominoesInput', description: 'One loop or line of two-ended tiles.' });

export type Options = z.infer<typeof options>;
