import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { labOfAssignment, readAssignment, unwrapAssignment } from '../course/assignment.ts';
import { grade } from '../course/grade.ts';
import { marksTable, score } from '../course/marking.ts';
import { MAX_COURSE_FILE_BYTES } from '../course/stored.ts';
import { MAX_CLASS_BYTES } from '../course/submissions.ts';
import { labs } from '../labs/index.ts';
import { csvChunks } from '../scenario/csv.ts';
import { readText } from './input.ts';
import { jsonChunks, print } from './output.ts';
import { startProgress } from './progress.ts';

async function gradeFiles(source: string, answers: string, { json }: { json: boolean }): Promise<void> {
  const isLink = source.includes('#') && !existsSync(source);
  const input = unwrapAssignment(isLink ? source : await readText(source, MAX_COURSE_FILE_BYTES));
  const lab = labs[labOfAssignment(input)];
  const assignment = readAssignment(lab, input);
  const text = await readText(answers, MAX_CLASS_BYTES);
  const progress = startProgress('Marking');
  const marks = await grade(lab, assignment, text, progress.report).finally(progress.end);
  const rows = marks.map((mark) => ({ ...mark, packed: undefined, mark: score(mark) }));
  await print(json ? jsonChunks(rows) : csvChunks(marksTable(assignment, marks)));
  const unmarked = marks.filter(({ passed }) => !passed).length;
  if (unmarked > 0) console.error(`${unmarked} of ${marks.length} rows could not be marked; their notes say why.`);
}

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description('mark answer links against an assignment, and print the marks as CSV')
    .argument('<assignment>', 'your own copy: its file, or its link in quotes')
    .argument('<answers>', 'a CSV or text file that holds the answer links, or - for standard input')
    .option('--json', 'print JSON in place of CSV', false)
    .action(gradeFiles);
}
