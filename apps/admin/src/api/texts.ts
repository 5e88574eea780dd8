import { defineTexts } from '../language/define-texts';

export const texts = defineTexts('api', {
  unreachable: 'Deckwright cannot be reached. Check your connection.',
  tooLargeForProxy:
    'This is too large for the server in front of Deckwright. Ask whoever runs it to allow larger uploads.',
});
