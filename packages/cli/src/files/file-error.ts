import { commandError } from '../program/errors';

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof Error && 'code' in error && codes.includes(String(error.code));

/** A system error as one of ours. Any other error is returned as it is. */
export function fileError(
  code: 'cannot-read' | 'cannot-write',
  path: string,
  error: unknown,
): unknown {
  const isFromSystem = error instanceof Error && 'errno' in error && 'code' in error;
  return isFromSystem ? commandError(code, { path, reason: String(error.code) }) : error;
}
