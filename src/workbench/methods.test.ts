import { expect, test } from 'vitest';
import { changedSettings } from './methods.ts';

test('a caption names only the listed settings that were changed', () => {
  const defaults = { seed: 1, noise: 0.2, controller: { keepHistory: true, growth: 1.3 } };
  const settings = { seed: 2, noise: 0.2, controller: { keepHistory: false, growth: 2 } };
  const paths = ['noise', 'controller.keepHistory', 'controller.growth', 'controller.absent'];
  expect(changedSettings(settings, defaults, paths)).toBe('keep history off, growth 2');
  expect(changedSettings(defaults, defaults, paths)).toBe('');
});
