import type { ExerciseName } from '@kata/basics';
import { basicsMessages, frenchErrors as libraryErrors } from '@kata/basics/messages';
import type { VNode } from 'preact';
import { Action } from '../../ui/action';
import { GameList } from '../../ui/game-list';
import { Select } from '../../ui/select';
import { useMessages } from '../../visit/settings';
import { useShareLink } from '../../visit/share-link';
import { frenchPageErrors } from './errors';
import { forms, NAMES, openLink } from './form';
import { pageMessages } from './messages';
import { Workbench } from './workbench';
import '../../ui/puzzle/puzzle.css';
import './basics.css';

export { default as example } from './example.ts?raw';
export const frenchErrors = { ...libraryErrors, ...frenchPageErrors };

export function Page(): VNode {
  const words = useMessages(basicsMessages);
  const messages = useMessages(pageMessages);
  const form = forms.value;
  useShareLink((query) => {
    forms.start(openLink(query));
  });

  function choose(name: ExerciseName): void {
    forms.set({ ...form, name });
  }

  return (
    <div class="stage basics">
      <Select
        label={messages.functions}
        value={form.name}
        choices={NAMES}
        nameOf={(name) => words.exercises[name].label}
        onChange={choose}
      />
      <div class="basics-menu" role="group" aria-label={messages.functions}>
        {NAMES.map((name) => (
          <Action key={name} onPress={choose.bind(null, name)} isPressed={name === form.name}>
            {words.exercises[name].label}
          </Action>
        ))}
      </div>
      <Workbench form={form} />
      <GameList games={forms} board=".basics-workbench" title={messages.forms} />
    </div>
  );
}
