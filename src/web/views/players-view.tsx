import { useMemo } from 'preact/hooks';
import type { Solution } from '../../analysis/solve.js';
import { explainNext } from '../../analysis/why/words.js';
import type { Card } from '../../game/cards.js';
import type { Move } from '../../game/moves.js';
import { countUp } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { scoreLine } from '../../game/scoring.js';
import { seenAfter } from '../../game/unseen.js';
import { expertLevelOf } from '../../players/expert/levels.js';
import { partingIndex } from '../../players/parting.js';
import { parsePlayer } from '../../players/player.js';
import { PlainStrategy, TIPS, type Tip, tipChoices } from '../../players/tips.js';
import { countOf, formatMoney } from '../../report/figures.js';
import { goalWords } from '../../report/goal-words.js';
import { describeMove } from '../../report/move-words.js';
import { Button, Fault, Select, sentence } from '../controls.js';
import type { Question } from '../solver/questions.js';
import { SearchStatus, useSearch } from '../solver/search.js';
import { playersIn } from '../state/address.js';
import { check } from '../state/checked.js';
import { store } from '../state/this-tab.js';
import { playersFor } from './compare-key.js';
import { CoveredSwitch, LineBoard, Playback, useStep, watchCovered } from './playback.js';
import { describeLength } from './words.js';

interface Rival {
  name: string;
  moves: readonly Move[];
  tips: readonly Tip[];
  reasons?: readonly string[];
}

interface Parting {
  /** The index of the first move that differs. */
  at: number;
  /** What each side does there, and the tip that makes it do so, in words. */
  choices: { name: string; move: string; why?: string }[];
  cards: Card[];
}

/** What the solver's or the expert's moves from this one on are for. */
function explainFrom({ position, rules }: Question, { name, moves }: Rival, at: number): string | undefined {
  const [made, rest] = [moves.slice(0, at), moves.slice(at)];
  if (name === SOLVER) return explainNext(replay(position, made, rules).position, rest, rules, 'search');
  if (expertLevelOf(name) === undefined) return undefined;
  return explainNext(seenAfter(position, made, rules), rest, rules, 'estimate');
}

/** Only a tip that the other does not follow can be why they part. */
function explainChoice({ position, rules }: Question, at: number, { tips, moves }: Rival, other: Rival) {
  const own = tips.filter((tip) => !other.tips.includes(tip));
  const ownFirst = [...new Set([...own, ...tips])];
  const { tip } = tipChoices(position, rules, ownFirst).find(({ index }) => index === at) ?? {};
  if (tip && own.includes(tip)) return `It follows the tip ${tip}: it ${TIPS[tip]}.`;
  const patient = own.find((tip) => new PlainStrategy([tip]).waits);
  if (!patient || !moves[at] || other.moves[at]) return undefined;
  return `It follows the tip ${patient}, so before it gives up it looks for a move that it put off.`;
}

/** Undefined if the two play the same game. */
function findParting(question: Question, rivals: Rival[]): Parting | undefined {
  const { position: start, rules } = question;
  const at = partingIndex(rivals[0].moves, rivals[1].moves);
  if (at === null) return undefined;
  const { position } = replay(start, rivals[0].moves.slice(0, at), rules);
  const choices = rivals.map(({ name, moves, reasons }, side) => ({
    name,
    move: moves[at] ? describeMove(position, moves[at], rules) : 'Stop',
    why: reasons?.[at]
      ? `It follows the rule ${reasons[at]}.`
      : (explainFrom(question, rivals[side], at) ??
        explainChoice(question, at, rivals[side], rivals[1 - side])),
  }));
  const cards = rivals
    .map(({ moves }) => moves[at])
    .flatMap((move) => (move?.kind === 'card' ? move.card : []));
  return { at, choices, cards };
}

function PartingPanel({ parting, onStep }: { parting?: Parting; onStep: (step: number) => void }) {
  return (
    <div class="panel toolbar parting row">
      <strong>{parting ? `They part at move ${parting.at + 1}` : 'They play the same game'}</strong>
      {parting && (
        <>
          <ul class="grow">
            {parting.choices.map(({ name, move, why }, side) => (
              <li key={side}>
                <span class="muted">{name}:</span> {move}. <span class="muted">{why}</span>
              </li>
            ))}
          </ul>
          <Button label="Show that move" onClick={() => onStep(parting.at + 1)} />
        </>
      )}
    </div>
  );
}

const SOLVER = 'solver';
const SIDES = ['First player', 'Second player'];
const NO_MOVES: Move[] = [];

/** The game that a name stands for: a fixed-rule player's, or the solver's own line. */
function useSide(name: string, question: Question, solution: Solution | undefined) {
  const { value: player, fault } = name === SOLVER ? {} : check(() => parsePlayer(name));
  const search = useSearch(async (solver) => player && solver.play(question, name), [name]);
  const moves = name === SOLVER ? solution?.moves : search.result.value?.moves;
  const reasons = useMemo(() => player?.reasons?.(question.position, question.rules), [name]);
  return {
    name,
    description:
      name === SOLVER ? `knows every card, and ${goalWords(question).bestPlay}` : player?.description,
    tips: player?.tips ?? [],
    reasons,
    fault,
    search,
    moves: moves ?? NO_MOVES,
    hasPlayed: moves !== undefined,
  };
}

function Outcome({ question: { position, rules, scoring }, moves }: { question: Question; moves: Move[] }) {
  const end = replay(position, moves, rules);
  const up = `with ${countOf(countUp(end.position), 'card')} up`;
  const paid = scoring === 'vegas' ? scoreLine(position, moves, rules, scoring) : undefined;
  const short = paid === undefined ? `Loses, ${up}` : `Ends at ${formatMoney(paid)}, ${up}`;
  const tone = end.won || (paid ?? 0) > 0 ? 'winnable' : 'unwinnable';
  return <strong class={`outcome ${tone}`}>{end.won ? `Wins in ${describeLength(moves)}` : short}</strong>;
}

export function PlayersView({ question, solution }: { question: Question; solution?: Solution }) {
  const [first = 'plain', second = 'careful'] = playersIn(store.address.value.pair ?? '');
  const names = [first, second];
  const sides = [useSide(first, question, solution), useSide(second, question, solution)];
  const lines = sides.map(({ moves }) => moves);
  const length = Math.max(...lines.map((line) => line.length));
  const [step, setStep] = useStep('players', question, length);
  const bothPlayed = sides.every(({ hasPlayed }) => hasPlayed);
  const parting = useMemo(
    () => (bothPlayed ? findParting(question, sides) : undefined),
    [...names, ...lines],
  );
  const atParting = parting && (step === parting.at || step === parting.at + 1);

  return (
    <div class="view players stack">
      <div class="panel toolbar row">
        <Playback step={step} length={length} onStep={setStep} />
      </div>
      {bothPlayed && <PartingPanel parting={parting} onStep={setStep} />}
      <div class="sides">
        {sides.map(({ name, description, fault, search, moves, reasons, hasPlayed }, side) => (
          <section key={SIDES[side]} class="side" aria-label={SIDES[side]}>
            <div class="row">
              <Select
                label={SIDES[side]}
                value={name}
                options={[...playersFor(question.rules), SOLVER].map((name) => [name, name])}
                onChange={(chosen) => store.amend({ pair: names.with(side, chosen).join() })}
              />
              {hasPlayed && <Outcome question={question} moves={moves} />}
              {!hasPlayed && name === SOLVER && solution?.verdict === 'unwinnable' && (
                <strong class="outcome">Does not play: no line wins</strong>
              )}
              <SearchStatus search={search} />
            </div>
            <LineBoard
              question={question}
              moves={moves}
              step={step}
              showCovered={watchCovered.value}
              marked={atParting ? parting.cards : undefined}
            />
            {description ? (
              <p class="muted">
                {reasons?.[step - 1]
                  ? `By the rule ${reasons[step - 1]}.`
                  : (step > 0 && explainFrom(question, sides[side], step - 1)) || sentence(description)}
              </p>
            ) : (
              <Fault>{fault?.problem}</Fault>
            )}
          </section>
        ))}
      </div>
      <CoveredSwitch shown={watchCovered} />
    </div>
  );
}
