import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { setExamples } from '../program/verb';
import type { Scene } from '../terminal/scene';
import { paint } from '../terminal/style';
import type { Terminal } from '../terminal/terminal';

export interface Showable {
  demo(): Promise<{ scene: Scene }>;
}

export function defineDemo(
  subjects: Readonly<Record<string, Showable>>,
  command: CommandUnknownOpts,
  terminal: Terminal,
): void {
  setExamples(command, ['kata demo', 'kata demo --lang fr']);
  command.action(async () => {
    for (const [name, subject] of Object.entries(subjects)) {
      const { scene } = await subject.demo();
      const { title, text, next, data } = await scene(terminal);
      const body = `${text}\n${paint('dim', `$ ${next}`)}`.replace(/^(?=.)/gm, '  ');
      terminal.result({ scene: name, ...data }, () => `${paint('bold', title)}\n${body}\n`);
    }
  });
}
