import type { Host } from '../terminal/host';
import type { ExitStatus } from '../terminal/terminal';
import { createProgram, dispatch } from './program';
import { SUBJECTS } from './subjects';

/** Runs one command line. One that names no subject, such as `kata --help`, loads no library at all. */
export async function run(args: readonly string[], host: Host): Promise<ExitStatus> {
  const program = createProgram(host);
  const name = args.find((arg) => Object.hasOwn(SUBJECTS, arg));
  if (name === undefined) return (await dispatch(program, args)) ? 0 : 2;
  const { runSubject } = await import('./run-subject');
  return runSubject(program, name, args, host);
}
