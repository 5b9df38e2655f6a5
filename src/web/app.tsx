import { useSignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { inAssumedOrder, type Solution } from '../analysis/solve.js';
import { hasUnseen } from '../game/validate.js';
import { Sprites } from './cards/sprites.js';
import { CoachStart } from './coach/coach-start.js';
import { CoachView } from './coach/coach-view.js';
import { Button, Dialog } from './controls.js';
import logo from './icon.svg?no-inline';
import { DealPanel } from './setup/deal-panel.js';
import { NoAnswer, RulesPanel } from './setup/rules-panel.js';
import { forTheWin } from './solver/questions.js';
import { useSearch } from './solver/search.js';
import { VIEWS, type ViewName } from './state/store.js';
import { store } from './state/this-tab.js';
import { CompareView } from './views/compare-view.js';
import { FewestMoves } from './views/fewest-moves.js';
import type { GameProps } from './views/game-tools.js';
import { PlayView } from './views/play-view.js';
import { PlayersView } from './views/players-view.js';
import { LossView, SolveView, UnseenView } from './views/solve-view.js';
import { EndFairPlay, FairNotice } from './views/standing.js';
import { VerdictPanel } from './views/verdict-panel.js';

function CopyLink() {
  const [copied, setCopied] = useState<string>();
  const [refused, setRefused] = useState(false);
  const link = store.linkTo();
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

function SolvedViews({ view, question, game }: GameProps & { view: ViewName }) {
  const search = useSearch((solver) => solver.solve(question), []);
  const solution = search.result.value;
  const lengths = { maxMoves: useSignal<number>(), found: useSignal<Solution>() };
  const hasLine = view === 'solve' && solution?.assumed && solution.moves;
  if (hasUnseen(question.position) && !hasLine)
    return <UnseenView view={view} question={question} search={search} />;
  // Under Vegas scoring a loss may still have a line to watch.
  const explanation = solution?.moves?.length ? undefined : solution?.explanation;
  return (
    <>
      <VerdictPanel question={question} search={search} besideGame={view !== 'solve'} />
      {view === 'solve' && explanation && <LossView question={question} explanation={explanation} />}
      {view === 'solve' && !explanation && (
        <SolveView
          question={{
            ...question,
            position: solution ? inAssumedOrder(question.position, solution) : question.position,
          }}
          solution={lengths.found.value?.moves ? lengths.found.value : solution}
        >
          {solution?.verdict === 'winnable' && question.scoring !== 'vegas' && !solution.assumed && (
            <FewestMoves question={question} lengths={lengths} />
          )}
        </SolveView>
      )}
      {view === 'play' && (
        <PlayView question={question} game={game} solution={solution} maxMoves={lengths.maxMoves.value} />
      )}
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
          store.visit({ view });
        };
        return (
          <a
            key={view}
            href={store.linkTo({ view })}
            aria-current={view === current && 'page'}
            onClick={follow}
          >
            {label}
          </a>
        );
      })}
    </nav>
  );
}

function DealView({ view }: { view: ViewName }) {
  const { value: question, fault } = store.question.value;
  const rules = store.chosenRules.value.value?.rules;
  const open = store.open.value;
  const fairGame = store.fairGame.value;
  // Coach follows cards that the user has given, so with a numbered deal open it asks for those.
  if (view === 'coach' && rules && store.dealName.value) return <CoachStart rules={rules} />;
  if (!question || !open) return <NoAnswer fault={fault} />;
  // A game with unseen cards can only be played by naming them as they turn up.
  const isCoached = view === 'coach' || (view === 'play' && hasUnseen(question.position));
  const asked = isCoached || view === 'players' ? forTheWin(question) : question;
  // A view lives for one deal under one rule set, so that a change of either drops every verdict and hint.
  const key = JSON.stringify(asked);
  const props = { question: asked, game: open.game };
  if (fairGame && (fairGame !== open.kept || view === 'solve' || view === 'players'))
    return <EndFairPlay class="view notice" onKeep={() => store.openKept(fairGame, { view: 'play' })} />;
  if (isCoached) return <CoachView key={key} {...props} />;
  if (!fairGame) return <SolvedViews key={key} view={view} {...props} />;
  return (
    <>
      <FairNotice />
      <PlayView key={key} {...props} fair />
    </>
  );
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
      <Sprites />
      <header class="masthead row">
        <h1>
          <img src={logo} alt="" />
          <span>Klondike Ceiling</span>
        </h1>
        <CopyLink />
        <ViewLinks current={view} />
      </header>
      <main data-view={view}>
        {view === 'compare' ? <CompareView /> : <DealPanel />}
        {view !== 'compare' && <DealView view={view} />}
        <RulesPanel />
      </main>
    </div>
  );
}
