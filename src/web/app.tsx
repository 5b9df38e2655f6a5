import { useEffect, useState } from 'preact/hooks';
import { hasUnseen } from '../game/validate.js';
import { Sprites } from './cards/sprites.js';
import { CoachStart } from './coach/coach-start.js';
import { CoachView } from './coach/coach-view.js';
import { Button, Dialog } from './controls.js';
import logo from './icon.svg?no-inline';
import { DealPanel } from './setup/deal-panel.js';
import { NoAnswer } from './setup/refusal.js';
import { RulesPanel } from './setup/rules-panel.js';
import type { Question } from './solver/questions.js';
import { useSearch } from './solver/search.js';
import { linkTo, visit } from './state/address.js';
import { chosenRules } from './state/rules.js';
import { deal, dealName, dealTitle, openView, question, VIEWS, type ViewName } from './state/setup.js';
import { CompareView } from './views/compare-view.js';
import { PlayView } from './views/play-view.js';
import { PlayersView } from './views/players-view.js';
import { LossView, SolveView, UnseenView } from './views/solve-view.js';
import { FairNotice, playsFair } from './views/standing.js';
import { VerdictPanel } from './views/verdict-panel.js';

function CopyLink() {
  const [copied, setCopied] = useState<string>();
  const [refused, setRefused] = useState(false);
  const link = linkTo();
  const copy = async () => {
    try {
      // A page that is not served securely has no clipboard at all.
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      setRefused(true);
    }
  };
  return (
    <>
      <Button
        label={copied === link ? 'Copied' : 'Copy link'}
        icon={copied === link ? 'check' : 'link'}
        onClick={copy}
      />
      {refused && (
        <Dialog title="Copy the link" onClose={() => setRefused(false)}>
          <label for="link" class="muted">
            The browser does not let this page use the clipboard, so copy the link from here.
          </label>
          <textarea
            id="link"
            rows={4}
            value={link}
            readOnly
            autofocus
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}

function SolvedViews({ view, question }: { view: ViewName; question: Question }) {
  const search = useSearch((solver) => solver.solve(question), []);
  const solution = search.result.value;
  if (hasUnseen(question.position)) return <UnseenView view={view} question={question} search={search} />;
  // Under Vegas scoring a loss may still have a line to watch.
  const explanation = solution?.moves?.length ? undefined : solution?.explanation;
  return (
    <>
      {view === 'play' && playsFair.value ? (
        <FairNotice />
      ) : (
        <VerdictPanel question={question} search={search} besideGame={view !== 'solve'} />
      )}
      {view === 'solve' && explanation && <LossView question={question} explanation={explanation} />}
      {view === 'solve' && !explanation && <SolveView question={question} solution={solution} />}
      {view === 'play' && <PlayView question={question} solution={solution} />}
      {view === 'players' && <PlayersView question={question} solution={solution} />}
    </>
  );
}

function ViewLinks({ current }: { current: ViewName }) {
  return (
    <nav aria-label="Views">
      {Object.entries(VIEWS).map(([view, label]) => {
        const follow = (event: MouseEvent) => {
          if (event.ctrlKey || event.metaKey || event.shiftKey) return;
          event.preventDefault();
          visit({ view });
        };
        return (
          <a key={view} href={linkTo({ view })} aria-current={view === current && 'page'} onClick={follow}>
            {label}
          </a>
        );
      })}
    </nav>
  );
}

function DealView({ view }: { view: ViewName }) {
  const asked = question.value;
  const { value: chosen, fault } = chosenRules.value;
  // Coach follows cards that the user has given, so with a numbered deal open it asks for those.
  if (view === 'coach' && chosen && dealName.value) return <CoachStart rules={chosen.rules} />;
  if (!asked) return <NoAnswer fault={fault ?? deal.value.fault} />;
  // A game with unseen cards can only be played by naming them as they turn up.
  const View = view === 'coach' || (view === 'play' && hasUnseen(asked.position)) ? CoachView : SolvedViews;
  // It lives for one deal under one rule set, so that a change of either drops every verdict and hint.
  return <View key={JSON.stringify(asked)} view={view} question={asked} />;
}

export function App() {
  const view = openView.value;
  const subject = view === 'compare' ? 'Comparison' : view === 'coach' ? 'Your game' : dealTitle.value;
  useEffect(() => {
    document.title = `${subject} · Klondike Ceiling`;
  }, [subject]);

  return (
    <div class="page">
      <Sprites />
      <header class="masthead row">
        <h1>
          <img src={logo} alt="" />
          <span>Klondike Ceiling</span>
        </h1>
        <CopyLink />
        <ViewLinks current={view} />
      </header>
      <main class="stack" data-view={view}>
        {view === 'compare' ? <CompareView /> : <DealPanel />}
        {view !== 'compare' && <DealView view={view} />}
        <RulesPanel />
      </main>
    </div>
  );
}
