import { type Signal, signal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatText } from '../../deals/formats/text.js';
import type { Move } from '../../game/moves.js';
import { replay } from '../../game/replay.js';
import { describeRules } from '../../game/rules.js';
import { Board, type BoardProps } from '../board/board.js';
import { Button, Checkbox } from '../controls.js';
import { useShortcuts } from '../keys.js';
import type { Question } from '../solver/questions.js';
import { Stored } from '../state/stored.js';
import { describeLastMove, describeScore } from './words.js';

const MS_PER_MOVE = 420;

const steps = new Stored<Partial<Record<string, number>>>('tab', 'steps', {});

/** How far a view has played its line of this length, which a reload or a visit to another view keeps. */
export function useStep(view: string, question: Question, length: number) {
  const key = `${view}\n${question.scoring}\n${formatText(question.position)}${describeRules(question.rules)}`;
  const setStep = (step: number) => steps.update((all) => ({ ...all, [key]: step }));
  return [Math.min(steps.value[key] ?? 0, length), setStep] as const;
}

interface PlaybackProps {
  /** How many moves have been made. */
  step: number;
  length: number;
  onStep: (step: number) => void;
}

/** The controls for watching a line. */
export function Playback({ step, length, onStep }: PlaybackProps) {
  const [playing, setPlaying] = useState(false);
  const goTo = (wanted: number) => {
    setPlaying(false);
    onStep(Math.min(Math.max(wanted, 0), length));
  };
  const toggle = () => {
    if (!playing) onStep(step < length ? step + 1 : 0);
    setPlaying(!playing);
  };
  useEffect(() => {
    if (step >= length) setPlaying(false);
    const timer = playing && step < length ? setTimeout(onStep, MS_PER_MOVE, step + 1) : undefined;
    return () => clearTimeout(timer);
  }, [playing, step, length]);
  useShortcuts({ arrowleft: () => goTo(step - 1), arrowright: () => goTo(step + 1), p: toggle });

  const [atStart, atEnd] = [step === 0, step === length];
  return (
    <div class="playback row">
      <Button
        label={playing ? 'Pause' : 'Play'}
        icon={playing ? 'pause' : 'play'}
        look="primary"
        shortcut="P"
        disabled={length === 0}
        onClick={toggle}
      />
      <Button label="To the start" icon="first" look="icon-only" disabled={atStart} onClick={() => goTo(0)} />
      <Button label="Back" icon="back" look="icon-only" disabled={atStart} onClick={() => goTo(step - 1)} />
      <Button label="Step" icon="forward" look="icon-only" disabled={atEnd} onClick={() => goTo(step + 1)} />
      <Button label="To the end" icon="last" look="icon-only" disabled={atEnd} onClick={() => goTo(length)} />
      <div class="slider row">
        <input
          type="range"
          class="grow"
          aria-label="Move"
          aria-valuetext={`${step} of ${length}`}
          max={length}
          disabled={length === 0}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span class="muted step-count" aria-hidden="true">
          {step} / {length}
        </span>
      </div>
    </div>
  );
}

interface LineBoardProps extends Pick<BoardProps, 'showCovered' | 'blame' | 'marked'> {
  question: Question;
  moves: readonly Move[];
  step: number;
}

/** The board after some of a line's moves. */
export function LineBoard({ question, moves, step, ...shown }: LineBoardProps) {
  const { position: start, rules } = question;
  const made = moves.slice(0, step);
  const position = useMemo(() => replay(start, made, rules).position, [moves, made.length]);
  return (
    <Board
      {...shown}
      position={position}
      rules={rules}
      caption={describeLastMove(question, made) ?? 'The start'}
      score={describeScore(question, made)}
    />
  );
}

/** A watcher starts with the solver's view of the cards, and a player with a player's. */
export const watchCovered = signal(true);
export const playCovered = signal(false);

export function CoveredSwitch({ shown }: { shown: Signal<boolean> }) {
  const change = (on: boolean) => {
    shown.value = on;
  };
  return (
    <Checkbox checked={shown.value} onChange={change}>
      Show covered cards
    </Checkbox>
  );
}
