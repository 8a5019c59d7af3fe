#!/usr/bin/env node
import { program } from 'commander';
import { description, version } from '../../package.json';
import { addGrade } from './grade.ts';
import { addReproduce } from './reproduce.ts';
import { addRun } from './run.ts';
import { addServe } from './serve.ts';
import { addTraces } from './traces.ts';

program.name('balance-lab').description(description).version(version).showHelpAfterError('Add --help for usage.');
for (const add of [addServe, addRun, addReproduce, addGrade, addTraces]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
