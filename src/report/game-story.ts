import type { ScoredGame } from '../analysis/player-game.js';
import { DECK_SIZE } from '../game/cards.js';
import { type Move, partingIndex } from '../game/moves.js';
import { countCovered, countUp, type Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import { GAMES, type Rules, type ScoringName } from '../game/rules.js';
import { type PlayedGame, parsePlayer } from '../players/player.js';
import { TIPS, tipChoices } from '../players/tips.js';
import { type BoardStyle, drawBoard } from './board.js';
import { goalWords } from './goal-words.js';
import { cardsOf, describeLength, describeLine, describeMove } from './move-words.js';

const indent = (text: string): string => text.replace(/^(?=.)/gm, '    ');

/** Tells the games that players make of one deal, as paragraphs of text. */
export class GameStory {
  constructor(
    private readonly start: Position,
    private readonly rules: Rules,
    private readonly scoring: ScoringName,
    private readonly colors?: BoardStyle['colors'],
  ) {}

  /** One game, or two with the place where they part. */
  tell(games: readonly ScoredGame[]): string[] {
    const [first, second] = games;
    const outcomes = games.map((game) => this.outcome(game));
    if (games.some(({ unfinished }) => unfinished)) return outcomes;
    const body = second ? this.sideBySide(first, second) : this.follow(first, 0);
    return [this.board(this.start), ...body, outcomes.join('\n')].filter(Boolean);
  }

  /** A game from the move at `from`, whose board has been shown, with the board at each choice that a tip decided. */
  private follow(game: ScoredGame, from: number): string[] {
    const { start, rules } = this;
    const paragraphs: string[] = [];
    let told = from;
    for (const { index, tip, instead } of tipChoices(start, rules, parsePlayer(game.player).tips)) {
      if (index < from) continue;
      const position = this.positionAt(game, index);
      const choice = [
        `Move ${index + 1} follows the tip ${tip}: the player ${TIPS[tip]}.`,
        `Without it: ${describeMove(position, instead, rules)}.`,
      ];
      paragraphs.push(this.movesOf(game, told, index));
      if (index > from) paragraphs.push(this.board(position, [game.moves[index], instead]));
      paragraphs.push(indent(choice.join('\n')));
      told = index;
    }
    const rest = this.movesOf(game, told, undefined, parsePlayer(game.player).reasons?.(start, rules));
    return [...paragraphs, rest, game.won ? '' : this.board(game.position)];
  }

  /** The moves that two games share, the board where they part, and then the rest of each. */
  private sideBySide(first: ScoredGame, second: ScoredGame): string[] {
    const games = [first, second];
    const index = partingIndex(first.moves, second.moves);
    if (index === null) return ['They play the same game.', ...this.follow(first, 0)];
    const position = this.positionAt(first, index);
    const parting = games.flatMap(({ moves }) => moves[index] ?? []);
    const choices = games.map(({ player, moves }) =>
      index < moves.length
        ? `${player}: ${describeMove(position, moves[index], this.rules)}`
        : `${player} gives up`,
    );
    return [
      this.movesOf(first, 0, index),
      `They part at move ${index + 1}.`,
      index > 0 ? this.board(position, parting) : '',
      indent(choices.join('\n')),
      ...games.flatMap((game) => [`From there, ${game.player} plays:`, ...this.follow(game, index)]),
    ];
  }

  private board(position: Position, pointOut: readonly Move[] = []): string {
    return indent(drawBoard(position, { colors: this.colors, highlight: cardsOf(pointOut) }));
  }

  private outcome({ player, won, moves, position, score, unfinished }: ScoredGame): string {
    if (unfinished) return `${player} had not chosen its moves when the time ran out.`;
    const length = describeLength(moves);
    const points = `Score: ${goalWords({ scoring: this.scoring }).formatScore(score)}.`;
    if (won) return `${player} wins in ${length}. ${points}`;
    const up = `${countUp(position)} of ${DECK_SIZE * GAMES[this.rules.game].decks} cards up`;
    return `${player} loses after ${length}, with ${up} and ${countCovered(position)} covered. ${points}`;
  }

  private positionAt({ moves }: PlayedGame, index: number): Position {
    return replay(this.start, moves.slice(0, index), this.rules).position;
  }

  private movesOf(game: PlayedGame, from: number, to?: number, reasons?: readonly string[]): string {
    const moves = game.moves.slice(from, to);
    return describeLine(this.positionAt(game, from), moves, this.rules, from + 1, reasons).join('\n');
  }
}
