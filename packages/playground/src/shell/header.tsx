import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { siteMessages } from '../visit/messages';
import { settings, useLanguage } from '../visit/settings';
import { PAGES, type PageEntry } from './pages';

export function Header({ current }: { current: PageEntry | undefined }): VNode {
  const language = useLanguage();
  const messages = siteMessages[language];
  const other = language === 'en' ? 'fr' : 'en';
  const navigation = useRef<HTMLElement>(null);

  // On a phone the links scroll sideways: keep the current one in sight.
  useEffect(() => {
    const link = navigation.current?.querySelector<HTMLElement>('[aria-current]');
    navigation.current?.scrollTo({ left: (link?.offsetLeft ?? 0) - innerWidth / 3 });
  }, [current]);

  return (
    <header class="masthead">
      <a class="brand" href="#/">
        <img src="icon.svg" alt="" width="26" height="26" />
        Kata
      </a>
      <nav ref={navigation} aria-label={messages.pages}>
        {PAGES.map((entry) => (
          <a
            key={entry.id}
            href={`#/${entry.id}`}
            aria-current={entry === current ? 'page' : undefined}
          >
            {entry.text[language][0]}
          </a>
        ))}
      </nav>
      <div class="row">
        <button
          class="quiet"
          lang={other}
          onClick={() => {
            settings.set({ ...settings.value, language: other });
          }}
        >
          {messages.otherLanguage}
        </button>
        <button
          class="quiet"
          aria-label={messages.switchTheme}
          title={messages.switchTheme}
          onClick={switchTheme}
        >
          <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
            <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
            <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
          </svg>
        </button>
      </div>
    </header>
  );
}

function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const theme = (settings.value.theme ?? system) === 'dark' ? 'light' : 'dark';
  settings.set({ ...settings.value, theme });
}
