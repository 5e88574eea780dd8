import type { Printer } from '../queries';

export function describeOffset({
  backOffsetX: x,
  backOffsetY: y,
}: Pick<Printer, 'backOffsetX' | 'backOffsetY'>): string {
  const moves = [
    x !== 0 && `${Math.abs(x)} mm ${x > 0 ? 'right' : 'left'}`,
    y !== 0 && `${Math.abs(y)} mm ${y > 0 ? 'down' : 'up'}`,
  ].filter(Boolean);
  return moves.length > 0 ? `Backs move ${moves.join(' and ')}.` : 'Backs stay where they are.';
}
