import { render } from 'preact';
import { App } from './app.js';
import { UpdateNotice } from './offline.js';
import './styles/base.css';
import './styles/controls.css';
import './styles/page.css';
import './styles/cards.css';
import './styles/board.css';
import './styles/views.css';
import './styles/pick.css';
import './styles/coach.css';
import './styles/review.css';
import './styles/screens.css';

render(
  <>
    <UpdateNotice />
    <App />
  </>,
  document.body,
);
