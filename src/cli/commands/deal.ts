import { Option } from 'commander';
import { countDeals, type Deal, eachDeal } from '../../deals/deal-source.js';
import { FORMAT_NAMES, type FormatName, formatPosition } from '../../deals/formats/write.js';
import { faultOf, printable } from '../../game/input-error.js';
import { GAMES, type GameName } from '../../game/rules.js';
import { type DealFlags, readDealArguments } from '../deal-arguments.js';
import { type JsonFlag, ruleOption, type Subcommand } from '../options.js';
import { boardWith, colors, complainOfAll, print, printJson } from '../output.js';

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
      `${colors.bold(`Deal ${title}`)}, ${GAMES[game].title}\n\n${boardWith(position)}${several ? '\n' : ''}`,
    );
  } else {
    // A format of one line a deal stays bare, for the programs that read it.
    const spansLines = format === 'text' || format === 'pysol';
    print(several && spansLines ? `# ${title}\n${written(format)}\n` : written(format));
  }
}

function run(args: string[], flags: Flags): void {
  const source = readDealArguments(args, { ...flags, allowUnseen: true });
  for (const deal of eachDeal(source)) {
    const fault = faultOf(() => showDeal(deal, flags, countDeals(source) > 1));
    // Every deal of a range would fail alike, but a file's next deal may suit the format.
    if (fault && source.parts.every(({ kind }) => kind !== 'list')) throw fault;
    if (fault) complainOfAll([fault.at(printable(deal.name))]);
  }
}

export const command: Subcommand = {
  description: 'show a deal, or convert it to another format',
  deals: 'required',
  options: [
    new Option('--format <name>', 'how to write it (default: board)').choices(['board', ...FORMAT_NAMES]),
    ruleOption('game'),
  ],
  run,
};
