import { createInterface } from 'node:readline';
import { InputError, printable } from '../../game/input-error.js';
import { WASTE } from '../../game/moves.js';
import { isWon } from '../../game/position.js';
import { hasFreeLook } from '../../players/expert/expert.js';
import { describeOutlookBriefly } from '../../report/advice-words.js';
import { drawBoard } from '../../report/board.js';
import { describeLine } from '../../report/move-words.js';
import { interruptSignal } from '../exit.js';
import { colors, print } from '../output.js';
import type { Coach } from './coach.js';
import { parseReply, REPLIES_HELP } from './replies.js';

/** The board, how the game stands, and the moves in hand. */
function drawTurn({ game, seen, advice, inHand }: Coach): string {
  const highlight = inHand.flatMap((move) => (move.kind === 'card' ? move.card : []));
  const rows = describeLine(seen, inHand, game.rules, game.followed.moves.length + 1);
  const outlook = describeOutlookBriefly(advice, seen);
  const looks = advice.chance !== undefined && hasFreeLook(seen, game.rules);
  const lead = looks
    ? `${outlook}\nLook through the stock first: ${game.rules.passes === null ? 'it costs nothing' : 'there are passes to spare'}.`
    : outlook;
  return [
    '',
    drawBoard(seen, { colors, highlight }),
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

export interface Terminal {
  /** Undefined once the input has ended, or the user has interrupted. */
  ask(question: string): Promise<string | undefined>;
  close(): void;
}

export function openTerminal(): Terminal {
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
  return {
    async ask(question) {
      print(colors.bold(question));
      if (terminal && isOpen) reader.prompt();
      return signal.aborted ? undefined : (await lines.next()).value;
    },
    close: () => reader.close(),
  };
}

const explain = ({ problem }: InputError): string =>
  colors.yellow(printable(problem[0].toUpperCase() + problem.slice(1)));

/** Asks until `accept` takes a line without an `InputError`. Undefined if no more lines come. */
export async function askUntil<Answer>(
  terminal: Terminal,
  question: string,
  accept: (line: string) => Answer,
): Promise<Answer | undefined> {
  for (let line = await terminal.ask(question); line !== undefined; line = await terminal.ask(question)) {
    try {
      return accept(line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      print(explain(error));
    }
  }
  return undefined;
}

/** Goes on until the game is won, or the user stops. */
export async function converse(coach: Coach, terminal: Terminal): Promise<void> {
  function take(line: string): 'help' | 'quit' | 'moved' {
    const reply = parseReply(line);
    if (reply.kind === 'help' || reply.kind === 'quit') return reply.kind;
    if (line.trim() === '' && coach.inHand.length === 0) return 'quit';
    for (const remark of coach.hear(reply)) print(remark);
    return 'moved';
  }
  let last: ReturnType<typeof take> | undefined = 'moved';
  while (last && last !== 'quit' && !isWon(coach.seen)) {
    print(last === 'help' ? REPLIES_HELP : drawTurn(coach));
    last = await askUntil(terminal, questionFor(coach), take);
  }
  if (isWon(coach.seen)) print(`\n${colors.green('The game is won.')}`);
}
