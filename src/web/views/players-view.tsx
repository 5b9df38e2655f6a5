import { useMemo } from 'preact/hooks';
import type { Solution } from '../../analysis/solve.js';
import { explainNext } from '../../analysis/why/words.js';
import { type Move, partingIndex } from '../../game/moves.js';
import { countUp } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { scoreLine } from '../../game/scoring.js';
import { seenAfter } from '../../game/unseen.js';
import { expertLevelOf } from '../../players/expert/levels.js';
import { parsePlayer } from '../../players/player.js';
import { PlainStrategy, TIPS, tipChoices } from '../../players/tips.js';
import { countOf, formatMoney } from '../../report/figures.js';
import { goalWords } from '../../report/goal-words.js';
import { cardsOf, describeLength, describeMove } from '../../report/move-words.js';
import { Button, Fault, Select, sentence } from '../controls.js';
import { SearchStatus, useSearch } from '../search.js';
import { playersIn } from '../state/address.js';
import { check, isForPayout, playersFor, type Question } from '../state/question.js';
import { store } from '../state/this-tab.js';
import { CoveredSwitch, LineBoard, Playback, usePlace } from './playback.js';

const SOLVER = 'solver';
const TITLES = ['First player', 'Second player'];
const NO_MOVES: Move[] = [];

/** The game that a name stands for: a player's, or the solver's own line. */
function useSide(name: string, question: Question, solution: Solution | undefined) {
  const { position, rules } = question;
  const { value: player, fault } = name === SOLVER ? {} : check(() => parsePlayer(name));
  const search = useSearch([name], (solver) => player && solver.ask('play', question, { players: [name] }));
  const played = name === SOLVER ? solution?.moves : search.result.value?.[0].moves;
  const reasons = useMemo(() => player?.reasons?.(position, rules), [name]);
  const moves = played ?? NO_MOVES;

  /** The rule behind a move, or what the solver's or the expert's moves from that one on are for. */
  function explain(at: number, lead: string): string | undefined {
    if (reasons?.[at]) return `${lead} the rule ${reasons[at]}.`;
    const [made, rest] = [moves.slice(0, at), moves.slice(at)];
    if (name === SOLVER) return explainNext(replay(position, made, rules).position, rest, rules, 'search');
    if (expertLevelOf(name) === undefined) return undefined;
    return explainNext(seenAfter(position, made, rules), rest, rules, 'estimate');
  }
  const description =
    name === SOLVER ? `knows every card, and ${goalWords(question).bestPlay}` : player?.description;
  return { name, description, tips: player?.tips ?? [], explain, fault, search, played, moves };
}
type Side = ReturnType<typeof useSide>;

/** Only a tip that the other does not follow can be why they part. */
function explainTip({ position, rules }: Question, at: number, { tips, moves }: Side, other: Side) {
  const own = tips.filter((tip) => !other.tips.includes(tip));
  const ownFirst = [...new Set([...own, ...tips])];
  const { tip } = tipChoices(position, rules, ownFirst).find(({ index }) => index === at) ?? {};
  if (tip && own.includes(tip)) return `It follows the tip ${tip}: it ${TIPS[tip]}.`;
  const patient = own.find((tip) => new PlainStrategy([tip]).waits);
  if (!patient || !moves[at] || other.moves[at]) return undefined;
  return `It follows the tip ${patient}, so before it gives up it looks for a move that it put off.`;
}

/** What each side does at the move where they part, and why. */
function listChoices(question: Question, sides: Side[], at: number) {
  const { position } = replay(question.position, sides[0].moves.slice(0, at), question.rules);
  return sides.map((side, index) => {
    const move = side.moves[at] ? describeMove(position, side.moves[at], question.rules) : 'Stop';
    const why = side.explain(at, 'It follows') ?? explainTip(question, at, side, sides[1 - index]);
    return (
      <li>
        <span class="muted">{side.name}:</span> {move}. <span class="muted">{why}</span>
      </li>
    );
  });
}

function Outcome({ question, moves }: { question: Question; moves: Move[] }) {
  const { position, rules, scoring } = question;
  const end = replay(position, moves, rules);
  const up = `with ${countOf(countUp(end.position), 'card')} up`;
  const paid = isForPayout(question) ? scoreLine(position, moves, rules, scoring) : undefined;
  const short = paid === undefined ? `Loses, ${up}` : `Ends at ${formatMoney(paid)}, ${up}`;
  const tone = end.won || (paid ?? 0) > 0 ? 'winnable' : 'unwinnable';
  return <strong class={`outcome ${tone}`}>{end.won ? `Wins in ${describeLength(moves)}` : short}</strong>;
}

export function PlayersView({ question, solution }: { question: Question; solution?: Solution }) {
  const [first = 'plain', second = 'careful'] = playersIn(store.address.value.pair ?? '');
  const sides = [useSide(first, question, solution), useSide(second, question, solution)];
  const [one, other] = sides.map(({ played }) => played);
  const place = usePlace('players', question, Math.max(one?.length ?? 0, other?.length ?? 0));
  const { step } = place;
  /** The index of the first move that differs. */
  const at = one && other ? partingIndex(one, other) : null;
  const choices = useMemo(() => at !== null && listChoices(question, sides, at), [one, other]);
  const isAtParting = at !== null && (step === at || step === at + 1);
  const marked = isAtParting ? cardsOf(sides.flatMap(({ moves }) => moves[at] ?? [])) : [];
  const offered = [...playersFor(question.rules), SOLVER];

  const drawSide = (side: Side, index: number) => {
    const { name, description, fault, search, played, moves } = side;
    const why = step > 0 && side.explain(step - 1, 'By');
    const choose = (chosen: string) => store.amend({ pair: [first, second].with(index, chosen).join() });
    return (
      <section class="side" aria-label={TITLES[index]}>
        <div class="row">
          <Select label={TITLES[index]} value={name} options={offered} onChange={choose} />
          {played && <Outcome question={question} moves={played} />}
          {!played && name === SOLVER && solution?.verdict === 'unwinnable' && (
            <strong class="outcome">Does not play: no line wins</strong>
          )}
          <SearchStatus search={search} />
        </div>
        <LineBoard question={question} moves={moves} step={step} marked={marked} />
        {description ? <p class="muted">{why || sentence(description)}</p> : <Fault>{fault?.problem}</Fault>}
      </section>
    );
  };

  return (
    <div class="view players stack">
      <Playback {...place} />
      {one && other && (
        <div class="panel toolbar parting row">
          <strong>{at === null ? 'They play the same game' : `They part at move ${at + 1}`}</strong>
          <ul class="grow">{choices}</ul>
          {at !== null && <Button label="Show that move" onClick={() => place.setStep(at + 1)} />}
        </div>
      )}
      <div class="sides">{sides.map(drawSide)}</div>
      <CoveredSwitch />
    </div>
  );
}
