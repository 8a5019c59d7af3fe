import { expect, test } from 'vitest';
import { labs } from '../labs/index.ts';
import { readAssignment, unwrapAssignment } from './assignment.ts';
import frozen from './fixtures/version-1.json';
import { grade } from './grade.ts';
import { Progress } from './progress.ts';

// Lecturers and students keep these for years. Never regenerate them.

test.each(frozen)(
  'a $lab assignment opens, and its answers get the same marks',
  async ({ lab, assignment, link, solved, unsolved }) => {
    const opened = readAssignment(labs[lab], unwrapAssignment(link));
    expect(opened).toMatchObject(assignment);
    expect(readAssignment(labs[lab], assignment)).toEqual(opened);
    const marks = await grade(labs[lab], opened, `${solved}\n${unsolved}`);
    expect(marks).toMatchObject([{ passed: [true], notes: [] }, { passed: [false] }]);
  },
);

test('a progress file opens', () => {
  const progress = new Progress(undefined);
  progress.addFile(
    '{"format":"progress","version":1,"tasks":[["lesson/tuning/windup",{"predicted":1,"solved":{"lab":"tuning"}}]]}',
  );
  expect(progress.get('lesson/tuning/windup')).toEqual({ predicted: 1, solved: { lab: 'tuning' } });
});
