import { type Signal, signal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatText } from '../../deals/formats/text.js';
import type { Move } from '../../game/moves.js';
import { replay } from '../../game/replay.js';
import { describeRules } from '../../game/rules.js';
import { Board, type BoardProps } from '../board/board.js';
import { Button, Checkbox, IconButton, useShortcuts } from '../controls.js';
import type { Question } from '../state/question.js';
import { Stored } from '../state/stored.js';
import { describeLastMove, describeScore } from './words.js';

const MS_PER_MOVE = 420;

const steps = new Stored<Partial<Record<string, number>>>('tab', 'steps', {});

/** How far a view has played its line of this length, which a reload or a visit to another view keeps. */
export function usePlace(view: string, question: Question, length: number) {
  const key = `${view}\n${question.scoring}\n${formatText(question.position)}${describeRules(question.rules)}`;
  const setStep = (step: number) => steps.update((all) => ({ ...all, [key]: step }));
  return { step: Math.min(steps.value[key] ?? 0, length), length, setStep };
}

/** The controls for watching a line. */
export function Playback({ step, length, setStep }: ReturnType<typeof usePlace>) {
  const [playing, setPlaying] = useState(false);
  const goTo = (wanted: number) => {
    setPlaying(false);
    setStep(Math.min(Math.max(wanted, 0), length));
  };
  const toggle = () => {
    if (!playing) setStep(step < length ? step + 1 : 0);
    setPlaying(!playing);
  };
  useEffect(() => {
    if (step >= length) setPlaying(false);
    const timer = playing && step < length ? setTimeout(setStep, MS_PER_MOVE, step + 1) : undefined;
    return () => clearTimeout(timer);
  }, [playing, step, length]);
  useShortcuts({ arrowleft: () => goTo(step - 1), arrowright: () => goTo(step + 1), p: toggle });

  const [label, icon] = playing ? (['Pause', 'pause'] as const) : (['Play', 'play'] as const);
  return (
    <div class="panel toolbar playback row">
      <Button
        label={label}
        icon={icon}
        look="primary"
        shortcut="P"
        disabled={length === 0}
        onClick={toggle}
      />
      <IconButton label="To the start" icon="first" disabled={step === 0} onClick={() => goTo(0)} />
      <IconButton label="Back" icon="back" disabled={step === 0} onClick={() => goTo(step - 1)} />
      <IconButton label="Step" icon="forward" disabled={step === length} onClick={() => goTo(step + 1)} />
      <IconButton label="To the end" icon="last" disabled={step === length} onClick={() => goTo(length)} />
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
        <span class="muted" aria-hidden="true">{`${step} / ${length}`}</span>
      </div>
    </div>
  );
}

/** A watcher starts with the solver's view of the cards, and a player with a player's. */
export const watchCovered = signal(true);
export const playCovered = signal(false);

export const CoveredSwitch = ({ shown = watchCovered }: { shown?: Signal<boolean> }) => (
  <Checkbox label="Show covered cards" value={shown.value} onChange={(on) => (shown.value = on)} />
);

/** The board after some of a line's moves. */
export function LineBoard(props: Partial<BoardProps> & { question: Question; moves: Move[]; step: number }) {
  const { question, moves, step, ...marks } = props;
  const { position: start, rules } = question;
  const made = moves.slice(0, step);
  const position = useMemo(() => replay(start, made, rules).position, [moves, made.length]);
  const words = {
    caption: describeLastMove(question, made) ?? 'The start',
    score: describeScore(question, made),
  };
  return <Board {...marks} {...words} position={position} rules={rules} showCovered={watchCovered.value} />;
}
