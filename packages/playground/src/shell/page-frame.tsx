import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { CodeSample, InstallLine } from '../ui/code-sample';
import { Explanation } from '../visit/errors';
import { siteMessages } from '../visit/messages';
import { useLanguage, useMessages } from '../visit/settings';
import { explainer } from './explain';
import { NoticeList } from './notice-list';
import { loadPage, type PageEntry, type PageModule } from './pages';

/** What every page has around it: its title, the notices, and the code that does what it shows. */
export function PageFrame({ entry }: { entry: PageEntry }): VNode {
  const messages = useMessages(siteMessages);
  const [title, lead] = useMessages(entry.text);
  const [module, setModule] = useState<PageModule | null>(null);
  const [hasFailed, setHasFailed] = useState(false);
  const fail = (error: unknown): void => {
    console.error(error);
    setHasFailed(true);
  };
  useErrorBoundary(fail);
  useEffect(() => void loadPage(entry).then(setModule, fail), [entry]);

  return (
    <Explanation.Provider value={explainer(useLanguage(), module?.frenchErrors)}>
      <div class="page-top">
        <div class="page-title">
          <h1>{title}</h1>
          <p class="muted">{lead}</p>
        </div>
        <NoticeList />
      </div>
      {hasFailed && (
        <p class="status problem" role="alert">
          {messages.pageFailed}
        </p>
      )}
      {module && !hasFailed && (
        <>
          <module.Page />
          <section class="stack behind">
            <h2>{messages.code}</h2>
            <InstallLine packages={['core', entry.library]} />
            <CodeSample code={module.example} />
          </section>
        </>
      )}
    </Explanation.Provider>
  );
}
