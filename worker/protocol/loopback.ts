/** Whether only this machine can reach a host. An IPv6 address may have its brackets. */
export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(host);
}
