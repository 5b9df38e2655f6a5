export { type Review as ListReview, reviewList } from './review.js';
