import { computed } from '@preact/signals';
import { InputError, quote } from '../../game/input-error.js';
import {
  chooseRules,
  GAME_NAMES,
  GAMES,
  type GameName,
  type RuleChoices,
  type Rules,
  type ScoringName,
} from '../../game/rules.js';
import { field } from './address.js';
import { check } from './checked.js';

export const DEFAULT_DRAW = 3;

export const ruleFields = {
  game: field('game'),
  draw: field('draw'),
  passes: field('passes'),
  worryBack: field('worry-back'),
  scoring: field('scoring'),
};

function readCount(option: 'draw' | 'passes', text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new InputError('bad-option', `${option} must be a whole number, not ${quote(text)}`, { option });
}

function readWorryBack(text = 'false'): boolean {
  if (/^(|1|true|on|yes)$/i.test(text)) return true;
  if (/^(0|false|off|no)$/i.test(text)) return false;
  const remedy = { option: 'worryBack', values: 'none' } as const;
  throw new InputError('bad-option', `worry-back must be true or false, not ${quote(text)}`, remedy);
}

/** Klondike stands in for a game that does not exist, of which `chosenRules` complains. */
export const game = computed<GameName>(
  () => GAME_NAMES.find((name) => name === ruleFields.game.value) ?? 'klondike',
);

function readChoices(): RuleChoices {
  const { draw, passes, worryBack, scoring } = ruleFields;
  return {
    game: ruleFields.game.value as GameName,
    scoring: scoring.value as ScoringName,
    draw: readCount('draw', draw.value) ?? GAMES[game.value].fixedStock?.draw ?? DEFAULT_DRAW,
    passes: passes.value === 'unlimited' ? null : readCount('passes', passes.value),
    worryBack: readWorryBack(worryBack.value),
  };
}

export interface ScoredRules {
  rules: Rules;
  scoring: ScoringName;
}

export const chosenRules = computed(() =>
  check((): ScoredRules => {
    const choices = readChoices();
    return { rules: chooseRules(choices), scoring: choices.scoring ?? 'standard' };
  }),
);
