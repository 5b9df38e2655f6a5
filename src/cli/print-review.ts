import { NOT_LOOKING } from '../analysis/fair/mistakes.js';
import type { FairReview, Turn } from '../analysis/fair/review.js';
import type { ListReview } from '../analysis/review-list.js';
import { formatText } from '../deals/formats/text.js';
import { printable } from '../game/input-error.js';
import type { Move } from '../game/moves.js';
import { spell } from '../game/notation.js';
import type { Position } from '../game/position.js';
import { describeRules, type Rules } from '../game/rules.js';
import { describeFinding } from '../report/advice-words.js';
import { drawBoard } from '../report/board.js';
import { describeBalance, describeMistake, describeTurn } from '../report/fair-review-words.js';
import { countOf } from '../report/figures.js';
import { describeLine } from '../report/move-words.js';
import { colors, print, printJson } from './output.js';

const MISTAKES_SHOWN = 3;

interface About {
  deal: string;
  rules: Rules;
  player?: string;
}
type Reviewed = About & (ListReview | FairReview);

const withText = <Item extends { position?: Position }>(item: Item) => ({
  ...item,
  position: item.position && formatText(item.position),
});

export function printReviewAsJson(reviewed: Reviewed): void {
  const mistakes = 'mistakes' in reviewed ? reviewed.mistakes.map(withText) : undefined;
  printJson(spell({ ...withText(reviewed), mistakes }));
}

/** The board before `played`, or at the end of the game, and what to play there. */
function printWay(position: Position, way: Move[], rules: Rules, played?: Move): void {
  const highlight = played?.kind === 'card' ? [played.card] : [];
  print(
    `\nThe board ${played ? 'before that move' : 'now'}:\n\n${drawBoard(position, { colors, highlight })}`,
  );
  print(
    `\n${colors.bold(played ? 'Better' : 'Go on with')}\n${describeLine(position, way, rules).join('\n')}`,
  );
}

function printFairReview(review: FairReview & About): void {
  const { mistakes, luckiest, unluckiest, position, way, rules } = review;
  const printTurns = (heading: string, turns: Turn[]): void => {
    if (turns.length > 0)
      print([`\n${colors.bold(heading)}`, ...turns.map((turn) => describeTurn(turn, review))].join('\n'));
  };
  print(describeBalance(review));
  printTurns('The luckiest cards', luckiest);
  printTurns('The unluckiest cards', unluckiest);
  for (const mistake of mistakes.slice(0, MISTAKES_SHOWN)) {
    print(`\n${colors.bold(describeMistake(mistake, review, rules))}`);
    if (mistake.kind !== NOT_LOOKING) printWay(mistake.position, mistake.way, rules, mistake.move);
  }
  const smaller = mistakes.slice(MISTAKES_SHOWN);
  if (smaller.length > 0) print(`\n${colors.bold(countOf(smaller.length, 'smaller mistake'))}`);
  for (const mistake of smaller)
    print(`${describeMistake(mistake, review, rules)} Better: ${spell(mistake.better)}.`);
  if (way) printWay(position, way, rules);
}

export function printReview(reviewed: Reviewed): void {
  const { deal, rules, player, position, way } = reviewed;
  const title = `Deal ${printable(deal)}${player ? `, played by ${player}` : ''}`;
  print(`${colors.bold(title)}: ${describeRules(rules)}`);
  if ('mistakes' in reviewed) printFairReview(reviewed);
  else {
    print(describeFinding(reviewed, rules, reviewed.move));
    if (position && way) printWay(position, way, rules, reviewed.move);
  }
}
