import { type Command, Option } from 'commander';
import { countDeals, type Deal, eachDeal } from '../../deals/deal-source.js';
import { FORMAT_NAMES, type FormatName, formatPosition } from '../../deals/formats/write.js';
import { InputError, printable } from '../../game/input-error.js';
import { GAMES, type GameName } from '../../game/rules.js';
import { drawBoard } from '../../report/board.js';
import { addDealArguments, type DealFlags, readDealArguments } from '../deal-arguments.js';
import { EXIT, inCommandWords } from '../exit.js';
import { type JsonFlag, jsonOption } from '../options.js';
import { colors, complain, print, printJson } from '../output.js';
import { gameOption } from '../rule-options.js';

interface Flags extends DealFlags, JsonFlag {
  game: GameName;
  format?: FormatName | 'board';
}

function showDeal({ name, position }: Deal, { game, json, format = 'board' }: Flags, several: boolean): void {
  const written = (as: FormatName): string => formatPosition(position, as, game).trimEnd();
  const title = printable(name);
  if (json) {
    const converted = format !== 'board' && { [format]: written(format) };
    printJson({ deal: name, game, position: formatPosition(position, 'text'), ...converted });
  } else if (format === 'board') {
    print(
      `${colors.bold(`Deal ${title}`)}, ${GAMES[game].title}\n\n${drawBoard(position, { colors })}${several ? '\n' : ''}`,
    );
  } else {
    // A format of one line a deal stays bare, for the programs that read it.
    const spansLines = format === 'text' || format === 'pysol';
    print(several && spansLines ? `# ${title}\n${written(format)}\n` : written(format));
  }
}

export function register(program: Command): void {
  addDealArguments(program.command('deal').description('show a deal, or convert it to another format'))
    .addOption(
      new Option('--format <name>', 'how to write it (default: board)').choices(['board', ...FORMAT_NAMES]),
    )
    .addOption(gameOption())
    .addOption(jsonOption())
    .action((args: string[], flags: Flags) => {
      const source = readDealArguments(args, { ...flags, allowUnseen: true });
      const several = countDeals(source) > 1;
      for (const deal of eachDeal(source)) {
        try {
          showDeal(deal, flags, several);
        } catch (error) {
          // Every deal of a range would fail alike, but a file's next deal may suit the format.
          if (!(error instanceof InputError) || source.parts.every(({ kind }) => kind !== 'list'))
            throw error;
          complain(inCommandWords(error.at(printable(deal.name))));
          process.exitCode = EXIT.badInput;
        }
      }
    });
}
