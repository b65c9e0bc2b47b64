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
import { useLanguage, useMessages } from '../../visit/settings';
import { exerciseOf, forms, textsOf, withTexts, type Form } from './form';
import { pageMessages } from './messages';
import { Result } from './result';
import { wordAnswer, wordReading } from './wording';
import type { Answer, jobs, Reading } from './worker';

const createWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** The chosen function's fields, and its result as they are typed in. */
export function Workbench({ form }: { form: Form }): VNode {
  const { name, parameters } = exerciseOf(form);
  const words = useMessages(basicsMessages);
  const shared = useMessages(actionMessages);
  const messages = useMessages(pageMessages);
  const language = useLanguage();
  const runner = useWorker<typeof jobs>(createWorker);
  const { readings, outcome } = useOutcome(form, runner);
  const texts = textsOf(form);

  function drawField({ name, kind }: ExerciseParameter, index: number): VNode {
    const reading = /^\d*$/.test(texts[name] ?? '') ? undefined : readings?.[index];
    const Field = kind === 'number' ? 'input' : 'textarea';
    const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => {
      forms.set(withTexts(form, { ...texts, [name]: currentTarget.value }));
    };
    return (
      <div key={name} class={`field ${kind}`}>
        <label class="field">
          {words.parameters[name]}
          <Field value={texts[name]} spellcheck={false} autocomplete="off" onInput={onInput} />
        </label>
        {kind === 'list' && messages.lists}
        <span class="basics-reading">{reading?.count ? wordReading(reading, language) : ''}</span>
      </div>
    );
  }

  function save(): void {
    if (outcome?.value) download(`${name}.txt`, `${wordAnswer(outcome.value, language)}\n`);
  }

  function reset(): void {
    if (Object.keys(form.typed[name] ?? {}).length > 0) forms.start(withTexts(form, {}));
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

interface Shown {
  readonly readings?: readonly Reading[];
  readonly outcome: Attempt<Answer> | null;
}

/** The last outcome stays while the next is computed, and goes if that is cancelled. */
function useOutcome(form: Form, runner: JobRunner<typeof jobs>): Shown {
  const [shown, setShown] = useState<Shown>({ outcome: null });
  async function compute(): Promise<void> {
    const call = { name: form.name, texts: Object.values(textsOf(form)) };
    const read = await runner.run('read', call);
    const outcome = read && (await runner.run('run', call));
    if (!runner.isBusy) setShown({ readings: read?.value, outcome });
  }
  useEffect(() => void compute(), [form]);
  return shown;
}
