import { computed, signal } from '@preact/signals';
import { parseDealName } from '../../deals/deal-name.js';
import { countDeals, dealAt } from '../../deals/deal-source.js';
import { looksLikeDigits, parseDigits } from '../../deals/formats/digits.js';
import { formatText, parseText } from '../../deals/formats/text.js';
import { InputError, quote } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import type { GameName } from '../../game/rules.js';
import { assertPlayable } from '../../game/validate.js';
import { countOf } from '../../report/figures.js';
import type { Question } from '../solver/questions.js';
import { field, visit } from './address.js';
import { check } from './checked.js';
import { chosenRules, game } from './rules.js';

export const VIEWS = { solve: 'Solve', play: 'Play', coach: 'Coach', players: 'Players', compare: 'Compare' };
export type ViewName = keyof typeof VIEWS;

const viewField = field('view');

export const openView = computed(() => {
  const named = viewField.value ?? '';
  return Object.hasOwn(VIEWS, named) ? (named as ViewName) : 'solve';
});

/** The first that can be won at the default draw, so that a visitor has something to watch. */
const FIRST_DEAL = '2';

const dealField = field('deal');
const layoutField = field('layout');

/** Empty for a deal that was pasted or picked. */
export const dealName = computed(() =>
  layoutField.value === undefined ? (dealField.value ?? FIRST_DEAL) : '',
);

export const dealTitle = computed(() => (dealName.value ? `Deal ${dealName.value}` : 'Your deal'));

export function dealNamed(name: string, game: GameName): Position {
  if (looksLikeDigits(name)) return parseDigits(name, game);
  const source = { game, parts: [parseDealName(name, game)] };
  if (countDeals(source) === 1) return dealAt(source, 0).position;
  throw new InputError(
    'bad-deal',
    `${quote(name)} is ${countOf(countDeals(source), 'deal')}: open one, or go to Compare`,
  );
}

export const deal = computed(() =>
  check(() => {
    const layout = layoutField.value;
    const position =
      layout === undefined ? dealNamed(dealName.value, game.value) : parseText(layout, game.value);
    assertPlayable(position, { passes: chosenRules.value.value?.rules.passes, allowUnseen: true });
    return position;
  }),
);

/** The deal and the rules, if both are sound. Every answer on the page is to this question. */
export const question = computed((): Question | undefined => {
  const [position, chosen] = [deal.value.value, chosenRules.value.value];
  return position && chosen && { position, ...chosen };
});

/** The number field's text, which a change of rules or view leaves alone. */
export const typedName = signal('');
/** What was last given there and refused. The deal before it stays open. */
export const refusedName = signal<string>();

export const refusal = computed(() => {
  const name = refusedName.value;
  return name === undefined ? undefined : check(() => dealNamed(name, game.value)).fault;
});

export function resetTypedName(): void {
  typedName.value = dealName.value;
  refusedName.value = undefined;
}
computed(() => layoutField.value ?? dealName.value).subscribe(resetTypedName);

function open(deal: string | undefined, layout?: string): void {
  // A numbered deal has no unseen card to follow.
  const leavesCoach = deal !== undefined && openView.value === 'coach';
  visit({ deal, layout, moves: undefined, ...(leavesCoach && { view: 'play' }) });
  resetTypedName();
  // On a phone, the deal's controls lie below the board.
  scrollTo(0, 0);
}

export const openNamed = (name: string): void => open(name);
export const openPosition = (position: Position): void => open(undefined, formatText(position).trim());
