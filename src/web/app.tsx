import { useEffect, useState } from 'preact/hooks';
import { hasUnseen } from '../game/validate.js';
import { CoachStart } from './coach/coach-start.js';
import { CoachView } from './coach/coach-view.js';
import { CompareView } from './compare/compare-view.js';
import { Button, Dialog, dialog, openDialog } from './controls.js';
import logo from './icon.svg?no-inline';
import { DealPanel } from './setup/deal-panel.js';
import { NoAnswer, RulesPanel } from './setup/rules-panel.js';
import { forTheWin } from './state/question.js';
import { VIEWS, type ViewName } from './state/store.js';
import { store } from './state/this-tab.js';
import { PlayView } from './views/play-view.js';
import { SolvedViews } from './views/solve-view.js';
import { EndFairPlay, FairNotice } from './views/verdict-panel.js';

const CopyByHand = ({ link }: { link: string }) => (
  <Dialog title="Copy the link">
    <label class="stack muted">
      The browser does not let this page use the clipboard, so copy the link from here.
      <textarea rows={4} value={link} readOnly autofocus onFocus={(event) => event.currentTarget.select()} />
    </label>
  </Dialog>
);

function CopyLink() {
  const [copied, setCopied] = useState<string>();
  const link = store.linkTo();
  const copy = async () => {
    try {
      // A page that is not served securely has no clipboard at all.
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      openDialog(<CopyByHand link={link} />);
    }
  };
  const isCopied = copied === link;
  return (
    <Button label={isCopied ? 'Copied' : 'Copy link'} icon={isCopied ? 'check' : 'link'} onClick={copy} />
  );
}

function viewLink([view, label]: [string, string]) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    store.visit({ view });
  };
  return (
    <a href={store.linkTo({ view })} aria-current={view === store.view.value && 'page'} onClick={follow}>
      {label}
    </a>
  );
}

function DealView({ view }: { view: ViewName }) {
  const { value: question, fault } = store.question.value;
  const chosen = store.chosenRules.value.value;
  const open = store.open.value;
  const fairGame = store.fairGame.value;
  // Coach follows cards that the user has given, so with a numbered deal open it asks for those.
  if (view === 'coach' && chosen && store.dealName.value) return <CoachStart {...chosen} />;
  if (!question || !open) return <NoAnswer fault={fault} />;
  if (fairGame && (fairGame !== open.kept || view === 'solve' || view === 'players'))
    return <EndFairPlay class="view notice" games={[fairGame]} />;
  // A game with unseen cards can only be played by naming them as they turn up.
  const isCoached = view === 'coach' || (view === 'play' && hasUnseen(question.position));
  const asked = isCoached || view === 'players' ? forTheWin(question) : question;
  // A view lives for one deal under one rule set, so that a change of either drops every verdict and hint.
  const key = JSON.stringify(asked);
  const props = { question: asked, game: open.game };
  if (isCoached) return <CoachView key={key} {...props} />;
  if (fairGame) return [<FairNotice />, <PlayView key={key} {...props} />];
  return <SolvedViews key={key} view={view} {...props} />;
}

export function App() {
  const view = store.view.value;
  const subject = view === 'compare' ? 'Comparison' : view === 'coach' ? 'Your game' : store.dealTitle.value;
  useEffect(() => {
    document.title = `${subject} · Klondike Ceiling`;
  }, [subject]);
  // On a phone, the deal's controls lie below the board.
  useEffect(() => scrollTo(0, 0), [store.dealName.value, store.address.value.layout]);

  return (
    <div class="page">
      <header class="masthead line">
        <h1 class="line">
          <img src={logo} alt="" width={32} height={32} />
          <span>Klondike Ceiling</span>
        </h1>
        <nav aria-label="Views">{Object.entries(VIEWS).map(viewLink)}</nav>
        <CopyLink />
      </header>
      <main class="stack" data-view={view}>
        {view === 'compare' ? <CompareView /> : [<DealPanel />, <DealView view={view} />]}
        <RulesPanel />
      </main>
      {dialog.value}
    </div>
  );
}
