export type { Difficulty } from './analysis/difficulty.js';
export type { Certificate } from './analysis/loss/certificate.js';
export { type CertificateCheck, checkCertificate } from './analysis/loss/check-certificate.js';
export type { Habits } from './analysis/why/habits.js';
export type { Deal } from './deals/deal-source.js';
export type { CardOrder } from './deals/formats/card-list.js';
export type { FormatName } from './deals/formats/write.js';
export type { VerifiedLine } from './deals/move-list.js';
export type { Card } from './game/cards.js';
export { type ErrorCode, InputError } from './game/input-error.js';
export type { Column, Position } from './game/position.js';
export type { GameName, Rules, ScoringName } from './game/rules.js';
export type { CardInput, DealInput, DealsInput, MovesInput, PositionInput } from './library/inputs.js';
export type {
  Cancellable,
  DealOptions as ReadOptions,
  GameOptions,
  RunOptions,
  SearchOptions,
  Watchable,
} from './library/options.js';
export {
  checkedFormatCard as formatCard,
  checkedParseCard as parseCard,
  type Followed,
  type FormatOptions,
  follow,
  formatDeal,
  listMoves as legalMoves,
  type MovePlace,
  moveInWords as describeMove,
  moveParts as parseMove,
  type ParsedMove,
  readDeal,
  readDeals,
} from './library/positions.js';
export * from './library/questions.js';
export * from './library/studies.js';
export type { OwnPlayer, PlayerView } from './players/own-player.js';
export { PLAYER_NAMES, type PlayerName } from './players/player.js';
export type { Verdict } from './solver/outcome.js';
export type { TechniqueName } from './solver/techniques.js';
export type { Comparison, PlayerResult } from './studies/compare/comparison.js';
export type { Survey } from './studies/estimate.js';
export type { Estimate } from './studies/tally.js';
