/** Names a character so that it can be found even where the reader's screen cannot show it. */
export function describeCharacter(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /\p{Cc}|\p{Cs}/u.test(character) ? `U+${code}` : `“${character}” (U+${code})`;
}
