import { expect, test } from 'vitest';
import { addCafeteria, addMeal, replaceMeal } from './campus-edits.ts';
import { campusOf } from './fixtures/scenarios.ts';

const campusWith = (first, second, orders) =>
  campusOf(
    [
      [1, first],
      [2, second],
    ],
    [...orders].map((meal) => ({ meal })),
  );

test('renaming or removing a meal reaches every menu and order', () => {
  const campus = campusWith('ab', 'bc', 'bc');
  expect(replaceMeal(campus, 'b', 'x')).toEqual(campusWith('ax', 'xc', 'xc'));
  expect(replaceMeal(campus, 'b')).toEqual(campusWith('a', 'c', 'c'));
});

test('what is added gets a name that is free', () => {
  const campus = replaceMeal(campusWith('a', 'b', ''), 'a', 'Meal 3');
  expect(addMeal(campus).meals).toEqual(['Meal 3', 'b', 'Meal 4']);
  expect(addCafeteria(campus).cafeterias[2]).toEqual({ name: 'Cafeteria 3', capacity: 2, menu: ['b'] });
});
