import { InputError } from '../game/input-error.js';
import type { Position } from '../game/position.js';
import type { Rules, ScoringName } from '../game/rules.js';
import type { Budget } from '../solver/budget.js';
import { playExpert } from './expert/expert.js';
import { DEFAULT_LEVEL, EXPERT, expertLevelOf, LEVELS } from './expert/levels.js';
import { isOwnName, type OwnPlayers, playOwn } from './own-player.js';
import { playOut } from './play-out.js';
import type { PlayedGame } from './referee.js';
import { SHREWD_RULE_NAMES, type ShrewdRule } from './shrewd/rule-cards.js';
import { playShrewd, shrewdReasons } from './shrewd/shrewd.js';
import { CAREFUL_TIPS, isTip, PlainStrategy, TIP_NAMES, TIPS, type Tip } from './tips.js';
import { MAX_ROLLOUT_LEVEL, playRollout } from './yan.js';

export type { PlayedGame };

export interface Player {
  /** One spelling for each player, which `parsePlayer` reads back. */
  readonly name: string;
  readonly description: string;
  /** Whether it knows the covered cards and the stock. */
  readonly seesAll: boolean;
  readonly tips: readonly Tip[];
  play(start: Position, rules: Rules, options?: PlayingOptions): PlayedGame;
  /** For each move of its game, the rule behind it. */
  reasons?(start: Position, rules: Rules): string[];
}

interface PlayingOptions {
  /** Only the expert plays otherwise for Vegas pay. */
  scoring?: ScoringName;
  /** A rollout draws on it, and throws `OutOfBudget` at its end. */
  budget?: Budget;
  /** The functions behind the names of users' players. */
  own?: OwnPlayers;
}

type Ingredient = 'plain' | 'careful' | Tip;
/** Past its second tip, a mix is checked only when it is read. */
export type PlayerName =
  | Ingredient
  | `${Ingredient}+${Ingredient}${'' | `+${string}`}`
  | `shrewd${'' | `:no-${ShrewdRule}${'' | `:${string}`}`}`
  | 'expert'
  | 'yan'
  | `${'expert' | 'rollout'}:${number}`;

/** The players of the tips article. */
export const TIP_PLAYERS: readonly string[] = ['plain', ...CAREFUL_TIPS, 'careful'];
export const DEFAULT_PLAYERS: readonly string[] = [...TIP_PLAYERS, 'shrewd'];
/** The players to offer in a list. Mixes of tips and other levels are valid too. */
export const PLAYER_NAMES: readonly PlayerName[] = [
  'plain',
  'careful',
  'shrewd',
  EXPERT,
  ...TIP_NAMES,
  'yan',
  'rollout:1',
  'rollout:2',
];
export const VALID_PLAYERS = `plain, careful, ${TIP_NAMES.join(', ')}, a mix of those joined by +, shrewd, shrewd:no-RULE (${SHREWD_RULE_NAMES.join(', ')}), expert, expert:0 to expert:${LEVELS.length - 1}, yan, rollout:1 to rollout:${MAX_ROLLOUT_LEVEL}`;

const fairPlayer = (name: string, description: string, play: Player['play']): Player => ({
  name,
  description,
  seesAll: false,
  tips: [],
  play,
});

function describeTips(tips: readonly Tip[]): string {
  if (tips.length === 0) return 'sends every card up at once, and takes the first move that it finds';
  return tips.length === 1 ? TIPS[tips[0]] : `follows the tips ${tips.join(', ')}`;
}

function tipPlayer(chosen: readonly Tip[]): Player {
  const tips = TIP_NAMES.filter((tip) => chosen.includes(tip));
  const isCareful = CAREFUL_TIPS.every((tip) => tips.includes(tip));
  const parts = isCareful ? ['careful', ...tips.filter((tip) => !CAREFUL_TIPS.includes(tip))] : tips;
  const strategy = new PlainStrategy(tips);
  const play: Player['play'] = (start, rules) => playOut(start, rules, strategy);
  return { ...fairPlayer(parts.join('+') || 'plain', describeTips(tips), play), tips };
}

function shrewdPlayer(without: readonly ShrewdRule[]): Player {
  const name = ['shrewd', ...without].join(':no-');
  const description =
    without.length > 0
      ? `plays as shrewd, but without the rule ${without.join(' or ')}`
      : 'follows a few rules that fit on a card, and plans up to four moves ahead';
  return {
    ...fairPlayer(name, description, (start, rules) => playShrewd(start, rules, without)),
    reasons: (start, rules) => shrewdReasons(start, rules, without),
  };
}

const yanAt = (level: number): string => (level === 0 ? 'yan' : `rollout:${level}`);

/** Level 0 of the rollouts is Yan's heuristic by itself. */
const yanPlayer = (level: number): Player => ({
  name: yanAt(level),
  description:
    level === 0
      ? 'takes the move that the heuristic of Yan and others scores highest'
      : `tries each move, plays on as ${yanAt(level - 1)}, and takes one that wins`,
  seesAll: true,
  tips: [],
  play: (start, rules, options) => playRollout(start, rules, level, options?.budget),
});

const expertPlayer = (level: number): Player =>
  fairPlayer(
    level === DEFAULT_LEVEL ? EXPERT : `${EXPERT}:${level}`,
    `judges positions by what it has learnt from self-play, and ${LEVELS[level].description}`,
    (start, rules, options) =>
      playExpert(start, rules, options?.scoring ?? 'standard', level, options?.budget),
  );

const usersPlayer = (name: string): Player =>
  fairPlayer(name, 'is written by whoever ran this, and sees no covered card', (start, rules, options) =>
    playOwn(name, options?.own?.[name], start, rules, options?.scoring ?? 'standard'),
  );

export function parsePlayer(text: string): Player {
  if (isOwnName(text.trim())) return usersPlayer(text.trim());
  const name = text.trim().toLowerCase();
  const level = name === 'yan' ? 0 : Number(/^rollout:(\d)$/.exec(name)?.[1]);
  if (level <= MAX_ROLLOUT_LEVEL) return yanPlayer(level);
  const expertLevel = expertLevelOf(name);
  if (expertLevel !== undefined) return expertPlayer(expertLevel);
  const [head, ...dropped] = name.split(':no-');
  const without = SHREWD_RULE_NAMES.filter((rule) => dropped.includes(rule));
  if (head === 'shrewd' && without.length === dropped.length) return shrewdPlayer(without);
  const tipsOf = (part: string): readonly Tip[] => {
    if (part === 'plain') return [];
    if (part === 'careful') return CAREFUL_TIPS;
    if (isTip(part)) return [part];
    throw new InputError(
      'bad-player',
      `unknown player ${JSON.stringify(text)}; the players are ${VALID_PLAYERS}`,
    );
  };
  return tipPlayer(name.split('+').flatMap((part) => tipsOf(part.trim())));
}

/** For the help of a command that takes players. */
export const describePlayers = (): string => `
Players:
${PLAYER_NAMES.map((name) => `  ${name.padEnd(14)}${parsePlayer(name).description}`).join('\n')}
Mix tips with +, as in tallest+hold-back. yan and rollout:N know every card.
A path, such as ./mine.js, names a player of your own: see docs/own-player.md.`;
