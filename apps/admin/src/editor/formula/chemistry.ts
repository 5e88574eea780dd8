/** What stands in `\ce{…}`, if that is the whole formula. */
export function chemistryOf(tex: string): string | undefined {
  const inside = /^\\ce\{(.*)\}$/s.exec(tex)?.[1];
  let depth = 0;
  const closesEarly = [...(inside ?? '')].some(
    (sign) => (depth += Number(sign === '{') - Number(sign === '}')) < 0,
  );
  return closesEarly ? undefined : inside;
}

export function asChemistry(typed: string): string {
  return typed.trim() === '' ? '' : `\\ce{${typed}}`;
}
