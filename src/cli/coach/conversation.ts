import { createInterface } from 'node:readline';
import { InputError, orFault, printable } from '../../game/input-error.js';
import { WASTE } from '../../game/moves.js';
import { isWon } from '../../game/position.js';
import { hasFreeLook } from '../../players/expert/expert.js';
import { describeOutlookBriefly } from '../../report/advice-words.js';
import { describeLine } from '../../report/move-words.js';
import { boardWith, colors, interruptSignal, print } from '../output.js';
import { type Coach, isHelp, isQuit, REPLIES_HELP } from './coach.js';

/** The board, how the game stands, and the moves in hand. */
function drawTurn({ game, seen, advice, inHand }: Coach): string {
  const rows = describeLine(seen, inHand, game.rules, game.followed.moves.length + 1);
  const outlook = describeOutlookBriefly(advice, seen);
  const looks = advice.chance !== undefined && hasFreeLook(seen, game.rules);
  const lead = looks
    ? `${outlook}\nLook through the stock first: ${game.rules.passes === null ? 'it costs nothing' : 'there are passes to spare'}.`
    : outlook;
  return [
    '',
    boardWith(seen, inHand),
    '',
    game.unfinished ? 'You played:' : lead,
    ...rows,
    ...(advice.why && !looks && !game.unfinished ? [advice.why] : []),
  ].join('\n');
}

function questionFor({ game, inHand }: Coach): string {
  const cardsNeeded = game.cardsOwed(inHand);
  const last = inHand.at(-1);
  if (!last) return 'Stop here? Press Enter, or type undo or a move of your own.';
  if (cardsNeeded === 0) return `Made ${inHand.length > 1 ? 'those moves' : 'that move'}? Press Enter.`;
  if (last.kind !== 'card')
    return cardsNeeded > 1
      ? `Which ${cardsNeeded} cards were drawn, the top one last?`
      : 'Which card was drawn?';
  return `Which card turned up in ${last.from === WASTE ? 'the waste' : `column ${last.from + 1}`}?`;
}

export type Terminal = ReturnType<typeof openTerminal>;

export function openTerminal() {
  const { stdin: input, stdout: output } = process;
  const terminal = input.isTTY === true && output.isTTY === true;
  const signal = interruptSignal(['SIGINT', 'SIGTERM', 'SIGHUP']);
  const reader = createInterface({ input, output, terminal, signal });
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => {
    isOpen = false;
  });
  // At a terminal, Ctrl-C reaches the reader as a key and not as a signal.
  reader.on('SIGINT', () => process.emit('SIGINT'));

  /** Asks until `accept` takes a line without an `InputError`. Undefined if the input ends, or the user interrupts. */
  async function ask<Answer>(
    question: string,
    accept: (line: string) => Answer,
  ): Promise<Answer | undefined> {
    for (;;) {
      print(colors.bold(question));
      if (terminal && isOpen) reader.prompt();
      const line: string | undefined = signal.aborted ? undefined : (await lines.next()).value;
      const answer = line === undefined ? undefined : orFault(() => accept(line));
      if (!(answer instanceof InputError)) return answer;
      print(colors.yellow(printable(answer.problem[0].toUpperCase() + answer.problem.slice(1))));
    }
  }
  return { ask, close: () => reader.close() };
}

/** Goes on until the game is won, or the user stops. */
export async function converse(coach: Coach, terminal: Terminal): Promise<void> {
  function take(line: string): 'help' | 'quit' | 'moved' {
    if (isHelp(line)) return 'help';
    if (isQuit(line) || (line.trim() === '' && coach.inHand.length === 0)) return 'quit';
    for (const remark of coach.hear(line.trim())) print(remark);
    return 'moved';
  }
  let last: ReturnType<typeof take> | undefined = 'moved';
  while (last && last !== 'quit' && !isWon(coach.seen)) {
    print(last === 'help' ? REPLIES_HELP : drawTurn(coach));
    last = await terminal.ask(questionFor(coach), take);
  }
  if (isWon(coach.seen)) print(`\n${colors.green('The game is won.')}`);
}
