import { type Card, UNSEEN } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import { type ChoiceName, GAMES, type GameName } from '../../game/rules.js';
import { Board } from '../board/board.js';
import { Button, IconButton, openDialog } from '../controls.js';
import { Picker } from '../pick/picker.js';
import { blankDeal, cardsLeft, slotsOf, withCardsInSlots } from '../pick/slots.js';
import { RuleControl } from '../setup/rules-panel.js';
import { isForPayout, type Question } from '../state/question.js';
import { Stored } from '../state/stored.js';
import { store } from '../state/this-tab.js';
import { CardQuestion } from './card-question.js';

const firstCards = new Stored<Partial<Record<GameName, Card[]>>>('device', 'first-cards', {});

/** A fresh deal of which these face-up cards, from the left, are all that is known. */
function dealShowing(cards: Card[], game: GameName): Position {
  const blank = blankDeal(GAMES[game]);
  const rest = [...cards];
  const held = slotsOf(blank).all.map(({ faceUp }) => (faceUp ? (rest.shift() ?? UNSEEN) : UNSEEN));
  return withCardsInSlots(blank, held);
}

const firstBlankColumn = ({ columns }: Position): number =>
  columns.findIndex(({ cards, covered }) => cards.includes(UNSEEN, covered));

const HOW_TO =
  'Playing at a table, or in another app? Give the cards that you see, and get advice move by move.';

const ruleButton = (label: string, isOn: boolean, name: ChoiceName, value?: string) => (
  <Button label={label} aria-pressed={isOn} onClick={() => store.changeRule(name, value)} />
);

/** Asks for the face-up cards of a new game. The last of them opens it. */
export function CoachStart(question: Omit<Question, 'position'>) {
  const { rules } = question;
  const { game } = rules;
  const given = firstCards.value[game] ?? [];
  const position = dealShowing(given, game);
  const possible = cardsLeft(position);
  const last = store.keptGames.value.find(({ start }) => start.includes('?'));
  const prompt = `Which card is face up in column ${firstBlankColumn(position) + 1}?`;
  const isPaid = isForPayout(question);

  const keep = (cards: Card[]) => firstCards.update((all) => ({ ...all, [game]: cards }));
  const undo = () => keep(given.slice(0, -1));
  const pick = (card: Card) => {
    if (!possible.includes(card)) return;
    const next = dealShowing([...given, card], game);
    if (firstBlankColumn(next) >= 0) return keep([...given, card]);
    keep([]);
    store.openPosition(next, { moves: '' });
  };

  return (
    <div class="view stack">
      <Board position={position} rules={rules} caption={HOW_TO} />
      <section class="panel aside stack" aria-label="A new game">
        <div class="steps start row fill">
          {!GAMES[game].fixedStock &&
            [1, 3].map((draw) => ruleButton(`Draw ${draw}`, draw === rules.draw, 'draw', `${draw}`))}
          {game === 'klondike' && ruleButton('Vegas', isPaid, 'scoring', isPaid ? undefined : 'vegas')}
          {!GAMES[game].fixedStock && <RuleControl name="passes" />}
          <Button label="Game in progress" onClick={() => openDialog(<Picker inProgress />)} />
        </div>
        <CardQuestion prompt={prompt} possible={possible} onPick={pick}>
          {last && given.length === 0 && (
            <Button label="Last game" onClick={() => store.openKept(last, { view: 'coach' })} />
          )}
          <IconButton label="Undo" icon="undo" disabled={given.length === 0} onClick={undo} />
        </CardQuestion>
      </section>
    </div>
  );
}
