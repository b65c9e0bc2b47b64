import { KataError } from '@kata/core';
import type { Host } from '../terminal/host';
import { Terminal, type ExitStatus } from '../terminal/terminal';
import { dispatch, type Program } from './program';
import { SUBJECTS } from './subjects';

/** Loads one subject and adds its verbs. */
export async function addSubject(
  program: Program,
  name: string,
  terminal: Terminal,
): Promise<void> {
  const module = await SUBJECTS[name]?.load();
  const command = program.commands.find((subject) => subject.name() === name);
  if (!module || !command) throw new RangeError(`There is no subject "${name}".`);
  terminal.frenchErrors = module.frenchErrors;
  module.define(command, terminal);
  program.hook('preSubcommand', () => {
    terminal.language = program.opts().lang ?? terminal.language;
    terminal.json = program.opts().json ?? false;
  });
}

/** Only a fault of the program itself is left to show its stack. */
export async function runSubject(
  program: Program,
  name: string,
  args: readonly string[],
  host: Host,
): Promise<ExitStatus> {
  const terminal = new Terminal(host);
  try {
    await addSubject(program, name, terminal);
    if (!(await dispatch(program, args))) terminal.fail(2);
  } catch (error) {
    if (error instanceof KataError) terminal.report(error);
    else if (terminal.status !== 130) throw error;
  } finally {
    terminal.progress.end();
    terminal.flush();
  }
  return terminal.status;
}
