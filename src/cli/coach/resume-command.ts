import type { FollowedGame } from '../../analysis/fair/followed-game.js';
import { formatTextLine } from '../../deals/formats/text.js';
import { formatCard, UNSEEN } from '../../game/cards.js';
import { hyphenated } from '../../game/input-error.js';
import { formatNamedMove } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import {
  CHOICE_NAMES,
  DEFAULT_CHOICES,
  formatChoice,
  GAMES,
  type RuleChoices,
  type Rules,
  type ScoringName,
} from '../../game/rules.js';
import { hidingPiles } from '../../game/unseen.js';
import { commandLine } from '../output.js';

/** A fresh game of Klondike is its seven face-up cards. Anything else is a position on one line. */
function dealWords(start: Position, { game }: Rules): string[] {
  const { columns, foundations, waste, pass } = start;
  const isFresh =
    game === 'klondike' &&
    pass === 1 &&
    waste.length === 0 &&
    foundations.every((top) => top === 0) &&
    columns.every(({ cards, covered }, index) => covered === index && cards.length === index + 1);
  const named = hidingPiles(start).flatMap((pile) => pile.filter((card) => card !== UNSEEN));
  return isFresh && named.length === columns.length ? named.map(formatCard) : [formatTextLine(start)];
}

/** The flags for whatever differs from the defaults. The draw has none, unless the game fixes it. */
function ruleWords(rules: Rules, scoring: ScoringName): string[] {
  const chosen = { ...rules, scoring };
  // Vegas has a pass limit of its own, so there even no limit must be said.
  const passes = scoring === 'standard' ? null : undefined;
  const defaults: RuleChoices = { ...DEFAULT_CHOICES, passes, ...GAMES[rules.game].fixedStock };
  return CHOICE_NAMES.filter((name) => chosen[name] !== defaults[name]).flatMap((name) => [
    `--${hyphenated(name)}`,
    ...(chosen[name] === true ? [] : [formatChoice(name, chosen[name])]),
  ]);
}

/** The command that takes the game up again. Its arguments suit `hint` and `review` too. */
export function resumeCommand(
  { given, rules, steps }: FollowedGame,
  { scoring, fair, number }: { scoring: ScoringName; fair: boolean; number?: string },
): string {
  return commandLine([
    'coach',
    ...(number ? [number] : dealWords(given, rules)),
    ...ruleWords(rules, scoring),
    ...(fair ? ['--fair'] : []),
    ...(steps.length > 0 ? ['--moves', steps.map(formatNamedMove).join(' ')] : []),
  ]);
}
