/** Whether nobody else could open that address. */
export function isOwnComputer(address: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);
}
