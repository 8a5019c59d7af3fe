import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { checkScenario, fromLink, labs, scriptFor } from '../labs/index.ts';
import { measure, type Scenario } from '../labs/lab.ts';
import { csvChunks } from '../scenario/csv.ts';
import { MAX_FILE_BYTES, readScenarioFile } from '../scenario/file.ts';
import { readText } from './input.ts';
import { jsonChunks, print } from './output.ts';
import { finishWithProgress } from './progress.ts';

const FORMATS = ['json', 'csv', 'python', 'octave'] as const;
const LINK = /^\s*(?:(?:https?|file):\S*)?#/;

/** A link too long for a command line can be kept in a file. */
async function readSource(source: string): Promise<Scenario> {
  if (/^https?:|#/.test(source) && !existsSync(source)) return fromLink(source);
  const text = await readText(source, MAX_FILE_BYTES);
  return LINK.test(text) ? fromLink(text) : checkScenario(readScenarioFile(text));
}

function output(scenario: Scenario, format: (typeof FORMATS)[number], metricsOnly: boolean): Iterable<string> {
  if (format === 'python' || format === 'octave') return [scriptFor(scenario, format).text];
  const lab = labs[scenario.lab];
  if (metricsOnly) {
    const metrics = finishWithProgress('Running', measure(lab, scenario));
    const table = Object.entries(metrics).map(([name, value]) => ({
      name,
      values: [typeof value === 'boolean' ? String(value) : value],
    }));
    return format === 'csv' ? csvChunks(table) : jsonChunks({ metrics });
  }
  const result = finishWithProgress('Running', lab.run(scenario));
  return format === 'csv' ? csvChunks(lab.table(result)) : jsonChunks(result);
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run a scenario and print its result')
    .argument('<file|link>', 'a scenario file, a link in quotes, or - for standard input')
    .addOption(
      new Option('-f, --format <format>', 'the result, or a script that redoes an LQR run of the tuning lab')
        .choices(FORMATS)
        .default('json'),
    )
    .addOption(new Option('--csv', 'short for --format csv').implies({ format: 'csv' }))
    .option('-m, --metrics', 'print the metrics alone', false)
    .action(async (source: string, { format, metrics }) => print(output(await readSource(source), format, metrics)));
}
