export { CARD_ORDERS, type CardOrder } from './card-list.js';
