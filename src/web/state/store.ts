// All that the page knows, and each thing that its user can do to that. It needs no more of a browser than `window`.
import { batch, computed, signal } from '@preact/signals';
import { formatLine, GameInProgress, unnamed } from '../../analysis/game-in-progress.js';
import { looksLikeDigits } from '../../deals/formats/digits.js';
import { formatText } from '../../deals/formats/text.js';
import type { Move } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import { type ChoiceName, sameRules } from '../../game/rules.js';
import type { NamedMove } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import { type Address, AddressBar, pickFields, QUESTION_FIELDS, RULE_FIELDS } from './address.js';
import { gamesOfRelease021, isGame, KEPT_FIELDS, type KeptGame, wasGame, withGame } from './kept-games.js';
import {
  check,
  dealNamed,
  dealNameIn,
  gameIn,
  readMaxMoves,
  readQuestion,
  readRules,
  ruleChanges,
  type SetAside,
  tidyName,
  withChoicesIn,
} from './question.js';
import { Stored } from './stored.js';

export const VIEWS = { solve: 'Solve', play: 'Play', coach: 'Coach', players: 'Players', compare: 'Compare' };
export type ViewName = keyof typeof VIEWS;

const viewIn = ({ view = '' }: Address) => (Object.hasOwn(VIEWS, view) ? (view as ViewName) : 'solve');
const layoutOf = (position: Position): Address => ({ deal: undefined, layout: formatText(position).trim() });

export class Store {
  private readonly bar: AddressBar;
  private readonly stored: Stored<KeptGame[] | null>;
  private readonly setAside: Stored<SetAside>;

  readonly address = computed(() => this.bar.fields.value);
  readonly view = computed(() => viewIn(this.address.value));
  readonly gameName = computed(() => gameIn(this.address.value));
  readonly dealName = computed(() => dealNameIn(this.address.value));
  readonly dealTitle = computed(() => (this.dealName.value ? `Deal ${this.dealName.value}` : 'Your deal'));
  readonly chosenRules = this.reading(RULE_FIELDS, readRules);
  readonly rules = computed(() => this.chosenRules.value.value?.rules);
  /** Every answer on the page is to this question. */
  readonly question = this.reading(QUESTION_FIELDS, readQuestion);
  readonly maxMoves = this.reading(['max-moves'], readMaxMoves);

  /** The user's game on the open deal, and what is kept of it. Undefined while the question is at fault. */
  readonly open = signal<{ game: GameInProgress; kept: KeptGame }>();
  /** What has been said of the game as it stands, with the move that it recommends. */
  readonly note = signal<{ text: string; move?: Move }>();
  /** The latest first. `reopen` gives the moves of one. */
  readonly keptGames = computed(() => this.stored.value ?? []);
  /** The fair game that the open deal's answer would spoil: its own, or the same cards dealt for another game. */
  readonly fairGame = computed(() => {
    const nameOf = (address: Address) => address.layout ?? dealNameIn(address);
    const own = this.open.value?.kept;
    const isOfDeal = ({ fair, address }: KeptGame) => fair && nameOf(address) === nameOf(this.address.value);
    return own?.fair ? own : this.keptGames.value.find(isOfDeal);
  });

  /** The number field's text. */
  readonly typedName = signal('');
  /** Why it was refused. The deal before it stays open. */
  readonly refusal = signal<string>();

  constructor(window: Window) {
    this.bar = new AddressBar(window);
    this.setAside = new Stored('tab', 'rules', { passes: {} }, window);
    this.stored = new Stored<KeptGame[] | null>('device', 'kept-games', null, window);
    this.stored.value ??= gamesOfRelease021(window);
    this.bar.follow((address, byLink) => this.arrive(address, byLink));
  }

  get hasTypedName(): boolean {
    return !['', this.dealName.value].includes(this.typedName.value.trim());
  }

  readonly linkTo = (changes?: Address): string => this.bar.linkTo(changes);
  /** For a field that is no part of the question or the game. Back does not return to its old value. */
  readonly amend = (changes: Address): void => this.bar.amend(changes);

  /** Goes to another view or other rules, and takes along a number that was typed and not yet opened. */
  visit(changes: Address): void {
    if (this.hasTypedName) this.openTyped(changes);
    else this.go(changes);
  }

  /** With no value, the rule goes back to its default. The moves stand as far as they are still legal. */
  changeRule(name: ChoiceName, value?: string): void {
    this.setAside.update((earlier) => withChoicesIn(this.address.value, earlier));
    this.visit(ruleChanges(name, value, this.setAside.value));
  }

  openTyped(changes: Address = {}): void {
    const typed = this.typedName.value.trim();
    const name = looksLikeDigits(typed) ? typed : tidyName(typed);
    const { value: position, fault } = check(() =>
      dealNamed(name, gameIn({ ...this.address.value, ...changes })),
    );
    batch(() => {
      if (!position) {
        this.go(changes);
        this.typedName.value = typed;
        this.refusal.value = fault?.problem;
      } else if (looksLikeDigits(name)) this.openPosition(position, changes);
      else this.openNamed(name, changes);
    });
  }

  openNamed(deal: string, changes?: Address): void {
    // A numbered deal has no unseen card to follow.
    const view = this.view.value === 'coach' ? { view: 'play' } : {};
    this.openDeal({ deal, layout: undefined, ...view, ...changes });
  }

  openPosition(position: Position, changes?: Address): void {
    this.openDeal({ ...layoutOf(position), ...changes });
  }

  /** Finds a game as it was left. */
  openKept({ address }: KeptGame, changes?: Address): void {
    this.go({ ...pickFields(address, KEPT_FIELDS), moves: undefined, fair: undefined, ...changes });
  }

  /** Coach asks for the cards of a new game while the address has none. */
  newCoachGame(): void {
    this.go({ view: 'coach', deal: undefined, layout: undefined, moves: undefined, fair: undefined });
  }

  resetTypedName(): void {
    this.typedName.value = this.dealName.value;
    this.refusal.value = undefined;
  }

  /** Does something to the game on the open deal. */
  act(change: (game: GameInProgress) => GameInProgress): void {
    const open = this.open.value;
    if (open) this.keep(change(open.game));
  }

  readonly make = (...moves: Move[]): void => this.act((game) => game.play(unnamed(moves)));
  readonly undo = (): void => this.act((game) => game.undo());
  readonly redo = (): void => this.act((game) => game.redo());

  say(text: string, move?: Move | null): void {
    this.note.value = { text, move: move ?? undefined };
  }

  /** Puts the game at the end of these moves. */
  setLine(steps: readonly NamedMove[]): void {
    this.act(({ followed, rules }) => GameInProgress.begin(followed.given, rules, formatLine(steps)));
  }

  /** Notes that the game is played fairly, or that it has had help. */
  mark(marks: Pick<KeptGame, 'fair' | 'helped'>): void {
    const open = this.open.value;
    if (open) this.keep(open.game, marks);
  }

  /** The user has asked to see what this fair game hides. */
  endFairPlay(spoiled: KeptGame): void {
    const marks = { fair: false, helped: true };
    const own = this.open.value?.kept;
    if (own && isGame(spoiled, own.start, own.address)) this.mark(marks);
    else this.stored.update((all) => withGame(all ?? [], { ...spoiled, ...marks }));
  }

  /** What some fields say. It is the same object until one of those changes. */
  private reading<Value>(fields: readonly string[], read: (address: Address) => Value) {
    const text = computed(() => JSON.stringify(pickFields(this.address.value, fields)));
    return computed(() => check(() => read(JSON.parse(text.value))));
  }

  /** Whoever plays fairly goes on doing so with the next deal. */
  private openDeal(changes: Address): void {
    const { fair, view } = { ...this.address.value, ...changes };
    this.go({ moves: undefined, fair: view === 'play' ? fair : undefined, ...changes });
  }

  /** A limit on the moves is for one question, so it stays behind with that. */
  private go(asked: Address): void {
    const isNewQuestion = QUESTION_FIELDS.some((field) => field in asked);
    const changes = isNewQuestion ? { 'max-moves': undefined, ...asked } : asked;
    this.bar.push(changes);
    this.arrive({ ...this.address.value, ...changes }, true);
  }

  /**
   * An address that `isMeant` shows its own moves, and may begin fair play. One from the history is only a copy of how
   * the game once stood, so the game is found as it was left.
   */
  private arrive(address: Address, isMeant: boolean): void {
    batch(() => {
      this.stored.refresh();
      this.bar.fields.value = address;
      this.open.value = undefined;
      this.resetTypedName();
      if (!this.question.value.value) return;
      const { position, rules } = this.question.value.value;
      const start = formatText(position);
      const all = this.keptGames.value;
      const found =
        all.find((kept) => isGame(kept, start, address)) ??
        all.find((kept) => !isMeant && wasGame(kept, start));
      const isNewToRules = found && !sameRules(readRules(found.address).rules, rules);
      const remark = isNewToRules
        ? 'The rules have changed. The moves stand as far as they are legal.'
        : undefined;
      const given = GameInProgress.begin(position, rules, address.moves);
      const left = found ? GameInProgress.restore(found.saved, rules, remark) : given;
      const game = isMeant && address.moves !== undefined && given.line !== left.line ? given : left;
      const asksFair = (isMeant || !found) && address.fair === 'true' && !hasUnseen(position);
      this.open.value = {
        game: left,
        kept: found ?? { start, address, line: '', saved: left.save(), tries: [] },
      };
      this.keep(game, asksFair ? { fair: true } : undefined);
    });
  }

  /** Shows the game, and copies it to the device and then to the address. */
  private keep(game: GameInProgress, marks?: Pick<KeptGame, 'fair' | 'helped'>): void {
    const { kept: earlier } = this.open.value as NonNullable<typeof this.open.value>;
    const { given } = game.followed;
    const start = formatText(given);
    const isCorrected = start !== formatText(this.question.value.value?.position ?? given);
    const address = { ...this.address.value, ...(isCorrected && layoutOf(given)) };
    const isPlayed = address.view === 'play' || (address.view === 'coach' && address.layout !== undefined);
    const kept = {
      ...earlier,
      ...marks,
      start,
      address: pickFields(isPlayed || isCorrected ? address : earlier.address, KEPT_FIELDS),
      line: game.line,
      saved: game.save(),
    };
    batch(() => {
      // A deal that is only looked at is not kept.
      const isKept = isPlayed || marks || game.line !== earlier.line;
      if (isKept) this.stored.update((all) => withGame(all ?? [], kept, earlier));
      this.note.value = undefined;
      this.open.value = { game, kept: isKept ? this.keptGames.value[0] : kept };
      this.bar.amend({ ...address, moves: game.line || undefined, fair: kept.fair ? 'true' : undefined });
    });
  }
}
