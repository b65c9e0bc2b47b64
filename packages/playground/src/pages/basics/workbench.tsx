import type { ExerciseParameter } from '@kata/basics';
import { basicsMessages } from '@kata/basics/messages';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Busy } from '../../jobs/busy';
import { useWorker, type JobRunner } from '../../jobs/use-worker';
import { Action } from '../../ui/action';
import { download } from '../../ui/download';
import { actionMessages } from '../../ui/messages';
import { ShareButton } from '../../ui/share-button';
import type { Attempt } from '../../visit/errors';
import { useMessages } from '../../visit/settings';
import { exerciseOf, forms, textsOf, withTexts, type Form } from './form';
import { pageMessages } from './messages';
import { Result } from './result';
import type { Answer, jobs } from './worker';

const createWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** The chosen function's fields, and its result as they are typed in. */
export function Workbench({ form }: { form: Form }): VNode {
  const { name, parameters } = exerciseOf(form);
  const words = useMessages(basicsMessages);
  const shared = useMessages(actionMessages);
  const messages = useMessages(pageMessages);
  const runner = useWorker<typeof jobs>(createWorker);
  const outcome = useOutcome(form, runner);
  const texts = textsOf(form);

  function drawField({ name, kind }: ExerciseParameter): VNode {
    const Field = kind === 'number' ? 'input' : 'textarea';
    const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => {
      forms.set(withTexts(form, { ...texts, [name]: currentTarget.value }));
    };
    return (
      <label key={name} class={`field ${kind}`}>
        <span>
          {words.parameters[name]} <code>{name}</code>
        </span>
        <Field value={texts[name]} spellcheck={false} autocomplete="off" onInput={onInput} />
        {kind === 'list' && messages.lists}
      </label>
    );
  }

  function save(): void {
    download(`${name}.txt`, `${outcome?.value?.text ?? ''}\n`);
  }

  function reset(): void {
    forms.set(withTexts(form, {}));
  }

  return (
    <section class={`panel basics-workbench ${runner.isBusy ? 'waiting' : ''}`}>
      <div>
        <h2>{words.exercises[name].label}</h2>
        <code class="basics-name">{name}</code>
      </div>
      <p class="muted">{words.exercises[name].description}</p>
      <div class="row">{parameters.map(drawField)}</div>
      <div class="field basics-result">
        {messages.result}
        <Result outcome={outcome} />
      </div>
      <div class="actions">
        <Action onPress={reset}>{messages.reset}</Action>
        <Action onPress={save} isEnabled={outcome?.value !== undefined && !runner.isBusy}>
          {shared.save}
        </Action>
        <ShareButton parameters={() => ({ name, ...texts })} />
      </div>
      <Busy runner={runner} />
    </section>
  );
}

/** The last outcome stays while the next is computed, and goes if that is cancelled. */
function useOutcome(form: Form, runner: JobRunner<typeof jobs>): Attempt<Answer> | null {
  const [outcome, setOutcome] = useState<Attempt<Answer> | null>(null);
  useEffect(() => {
    void runner
      .run('run', { name: form.name, texts: Object.values(textsOf(form)) })
      .then((next) => {
        if (!runner.isBusy) setOutcome(next);
      });
  }, [form]);
  return outcome;
}
