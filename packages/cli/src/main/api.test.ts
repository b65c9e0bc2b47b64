import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { expect, test } from 'vitest';
import { fakeHost } from '../../test/run-kata';
import { Terminal } from '../terminal/terminal';
import { createProgram } from './program';
import { addSubject } from './run-subject';
import { SUBJECTS } from './subjects';

function describeCommand(command: CommandUnknownOpts, path: string): string[] {
  const options = command.options.map(({ flags, argChoices, defaultValue }) =>
    [
      `  ${flags}`,
      argChoices?.join('|'),
      defaultValue !== undefined && `= ${JSON.stringify(defaultValue)}`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  const verbs = command.commands.flatMap((verb) => describeCommand(verb, `${path} ${verb.name()}`));
  return [`${path} ${command.usage()}`.replace(' [options]', ''), ...options, ...verbs];
}

// Scripts written against a release must keep working. After adding to the command, run `pnpm api`.
test('the verbs and flags are those of api.txt', async () => {
  const lines = new Set<string>();
  for (const name of Object.keys(SUBJECTS)) {
    const { host } = fakeHost();
    const program = createProgram(host);
    await addSubject(program, name, new Terminal(host));
    const subject = program.commands.find((command) => command.name() === name) ?? program;
    lines.add(['kata', ...program.options.map(({ flags }) => `  ${flags}`)].join('\n'));
    lines.add(describeCommand(subject, `kata ${name}`).join('\n'));
  }
  await expect(`${[...lines].join('\n\n')}\n`).toMatchFileSnapshot('../../api.txt');
});
