import type { Campus } from './scenario.ts';

/** "Meal 13", or the first higher number that is free. */
function freshName(noun: string, taken: string[]): string {
  let number = taken.length + 1;
  while (taken.includes(`${noun} ${number}`)) number++;
  return `${noun} ${number}`;
}

/** The newcomer copies the last cafeteria, so that it has a menu. */
export function addCafeteria(campus: Campus): Campus {
  const { cafeterias } = campus;
  const names = cafeterias.map(({ name }) => name);
  const added = { ...cafeterias[cafeterias.length - 1], name: freshName('Cafeteria', names) };
  return { ...campus, cafeterias: [...cafeterias, added] };
}

export function addMeal(campus: Campus): Campus {
  return { ...campus, meals: [...campus.meals, freshName('Meal', campus.meals)] };
}

/** Puts `names` in the place of a meal everywhere: one name to rename it, none to remove it. */
export function replaceMeal(campus: Campus, meal: string, ...names: string[]): Campus {
  const replace = (name: string) => (name === meal ? names : [name]);
  return {
    meals: campus.meals.flatMap(replace),
    cafeterias: campus.cafeterias.map((cafeteria) => ({ ...cafeteria, menu: cafeteria.menu.flatMap(replace) })),
    orders: campus.orders.flatMap((order) => replace(order.meal).map((name) => ({ ...order, meal: name }))),
  };
}
