import type { Campus } from './scenario.ts';

const WAFFLES = ['Honey waffle', 'Cheese waffle', 'Egg toast', 'Coffee'];
const GRILL = ['Falafel', 'Shawarma', 'Burger', 'Fries'];
const KITCHEN = ['Pizza', 'Pasta', 'Salad', 'Soup'];

/** An invented campus with three kinds of cafeteria. The waffles and the toast are from the source's Fig. 4. */
export const CAMPUS: Campus = {
  meals: [...WAFFLES, ...GRILL, ...KITCHEN],
  cafeterias: [
    { name: 'Main Hall', capacity: 5, menu: ['Coffee', ...GRILL, ...KITCHEN] },
    { name: 'Union', capacity: 4, menu: [...WAFFLES, ...GRILL] },
    { name: 'Library', capacity: 2, menu: ['Honey waffle', 'Cheese waffle', 'Coffee'] },
    { name: 'Arts', capacity: 3, menu: WAFFLES },
    { name: 'Law', capacity: 2, menu: ['Honey waffle', 'Egg toast', 'Coffee'] },
    { name: 'Stadium', capacity: 4, menu: GRILL },
    { name: 'Engineering', capacity: 3, menu: ['Coffee', ...GRILL] },
    { name: 'North Gate', capacity: 2, menu: ['Falafel', 'Shawarma', 'Fries'] },
    { name: 'Medicine', capacity: 3, menu: ['Pasta', 'Salad', 'Soup'] },
    { name: 'Science', capacity: 3, menu: ['Coffee', ...KITCHEN] },
    { name: 'Dorms', capacity: 4, menu: ['Fries', ...KITCHEN] },
    { name: 'Garden', capacity: 1, menu: ['Honey waffle', 'Salad'] },
  ],
  orders: [],
};
