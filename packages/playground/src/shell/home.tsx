import type { Translations } from '@kata/core/messages';
import type { FunctionComponent, VNode } from 'preact';
import { InstallLine } from '../ui/code-sample';
import { useLanguage } from '../visit/settings';
import { PAGES } from './pages';
import './home.css';

const messages: Translations<{ title: string; lead: string }> = {
  en: {
    title: 'Classic puzzles and games, as TypeScript libraries.',
    lead: 'Complete rules, fast solvers and strong bots, for Node and the browser. Every page here is built on the packages that you would install.',
  },
  fr: {
    title: 'Les casse-tête et jeux classiques, en bibliothèques TypeScript.',
    lead: 'Des règles complètes, des solveurs rapides et des robots redoutables, pour Node et le navigateur. Chaque page repose sur les paquets que vous installeriez.',
  },
};

/** Each page draws its own picture, as the inside of a 160 × 100 SVG. */
const pictures = import.meta.glob<FunctionComponent>('../pages/*/picture.tsx', {
  eager: true,
  import: 'Picture',
});

export function Home(): VNode {
  const language = useLanguage();
  return (
    <>
      <div class="hero stack">
        <h1>{messages[language].title}</h1>
        <p class="muted">{messages[language].lead}</p>
        <InstallLine packages={['core', 'puzzle-solver']} />
      </div>
      <ul class="gallery">
        {PAGES.map(({ id, library, text }) => {
          const Picture = pictures[`../pages/${id}/picture.tsx`];
          return (
            <li key={id}>
              <a href={`#/${id}`}>
                <svg viewBox="0 0 160 100" aria-hidden="true">
                  {Picture && <Picture />}
                </svg>
                <h2>{text[language][0]}</h2>
                <p class="muted">{text[language][1]}</p>
                <code>@kata/{library}</code>
              </a>
            </li>
          );
        })}
      </ul>
    </>
  );
}
