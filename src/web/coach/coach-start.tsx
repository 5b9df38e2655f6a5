import { useState } from 'preact/hooks';
import { type Card, UNSEEN } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import { GAMES, type GameName, type Rules } from '../../game/rules.js';
import { Board } from '../board/board.js';
import { Button } from '../controls.js';
import { Picker } from '../pick/picker.js';
import { blankDeal, cardsLeft, slotsOf, withCardsInSlots } from '../pick/slots.js';
import { RuleControl } from '../setup/rules-panel.js';
import { Stored } from '../state/stored.js';
import { store } from '../state/this-tab.js';
import { CardQuestion } from './card-question.js';

const USUAL_DRAWS = [1, 3];

const firstCards = new Stored<Partial<Record<GameName, Card[]>>>('device', 'first-cards', {});

/** A fresh deal of which these face-up cards, from the left, are all that is known. */
function dealShowing(cards: Card[], game: GameName): Position {
  const blank = blankDeal(GAMES[game]);
  const rest = [...cards];
  return withCardsInSlots(
    blank,
    slotsOf(blank).all.map(({ faceUp }) => (faceUp ? (rest.shift() ?? UNSEEN) : UNSEEN)),
  );
}

const firstBlankColumn = ({ columns }: Position): number =>
  columns.findIndex(({ cards, covered }) => cards.includes(UNSEEN, covered));

/** Asks for the face-up cards of a new game. The last of them opens it. */
export function CoachStart({ rules }: { rules: Rules }) {
  const { game } = rules;
  const [isPicking, setPicking] = useState(false);
  const given = firstCards.value[game] ?? [];
  const position = dealShowing(given, game);
  const possible = cardsLeft(position);
  const last = store.keptGames.value.find(({ start }) => start.includes('?'));
  const isVegas = store.address.value.scoring === 'vegas';

  const keep = (cards: Card[]) => firstCards.update((all) => ({ ...all, [game]: cards }));
  const pick = (card: Card) => {
    if (!possible.includes(card)) return;
    const next = dealShowing([...given, card], game);
    if (firstBlankColumn(next) >= 0) return keep([...given, card]);
    keep([]);
    store.openPosition(next, { moves: '' });
  };

  return (
    <div class="view stack">
      <Board
        position={position}
        rules={rules}
        showCovered={false}
        caption="Playing at a table, or in another app? Give the cards that you see, and get advice move by move."
      />
      <section class="panel aside stack" aria-label="A new game">
        <div class="steps start row">
          {!GAMES[game].fixedStock &&
            USUAL_DRAWS.map((draw) => (
              <Button
                key={draw}
                label={`Draw ${draw}`}
                aria-pressed={draw === rules.draw}
                onClick={() => store.changeRule('draw', String(draw))}
              />
            ))}
          {game === 'klondike' && (
            <Button
              label="Vegas"
              aria-pressed={isVegas}
              onClick={() => store.changeRule('scoring', isVegas ? undefined : 'vegas')}
            />
          )}
          {!GAMES[game].fixedStock && <RuleControl name="passes" />}
          <Button label="Game in progress" onClick={() => setPicking(true)} />
        </div>
        <CardQuestion
          prompt={`Which card is face up in column ${firstBlankColumn(position) + 1}?`}
          possible={possible}
          onPick={pick}
        >
          {last && given.length === 0 && (
            <Button label="Last game" onClick={() => store.openKept(last, { view: 'coach' })} />
          )}
          <Button
            label="Undo"
            icon="undo"
            look="icon-only"
            disabled={given.length === 0}
            onClick={() => keep(given.slice(0, -1))}
          />
        </CardQuestion>
      </section>
      {isPicking && <Picker game={game} inProgress onClose={() => setPicking(false)} />}
    </div>
  );
}
