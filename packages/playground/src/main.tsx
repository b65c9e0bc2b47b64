import { render } from 'preact';
import { App } from './shell/app';
import { guardPresses } from './shell/press-guard';
import { allLoaded } from './storage/database';
import './styles/tokens.css';
import './styles/controls.css';
import './styles/layout.css';

guardPresses();
void allLoaded().then(() => {
  render(<App />, document.body.appendChild(document.createElement('div')));
});
