import { describe, expect, test } from 'vitest';
import { readTable, readTraces } from './read.ts';
import { MAX_TABLE_BYTES } from './table.ts';

const read = (text, options) =>
  Object.fromEntries(readTraces(text, options).columns.map(({ name, values }) => [name, values]));
const values = (text, options) => Object.values(read(text, options));
const times = (text, options) => Array.from(readTable(text, options).time.values);
const utc = (iso) => Date.parse(`${iso}Z`) / 1000;

describe('one table, saved in many ways', () => {
  test.each(
    Object.entries({
      plain: 'time,a,b\n0,1.5,20\n1,2.5,10\n2,0.25,30\n',
      'Windows, with a byte-order mark': '\uFEFFtime,a,b\r\n0,1.5,20\r\n1,2.5,10\r\n2,0.25,30',
      'mixed line ends': 'time,a,b\r0,1.5,20\r\n1,2.5,10\n2,0.25,30\r',
      'semicolons and decimal commas': 'sep=;\nZeit;a;b\n0;1,5;20\n1;2,5;10\n2;0,25;30\n;;\n',
      'quoted decimal commas': '"time","a","b"\n"0","1,5","20"\n"1","2,5","10"\n"2","0,25","30"',
      'spaces before quotes': '"time", "a", "b"\n0, 1.5, 20\n1, 2.5, 10\n2, 0.25, 30',
      tabs: 'time\ta\tb\n0\t1,5\t20\n1\t2,5\t10\n2\t0,25\t30',
      'aligned with blanks': '  time     a    b\n     0   1.5   20\n     1   2.5   10\n     2  0.25   30',
      'aligned with tabs': 'time\t\ta\tb\n0\t1.5\t20\n1\t\t2.5\t10\n2\t0.25\t\t30',
      'blanks and decimal commas': 'time host a b\n0 x 1,5 20\n1 y 2,5 10\n2 z 0,25 30',
      Markdown: '```\n| time | a | b |\n|---|:--:|---|\n| 0 | 1.5 | 20 |\n| 1 | 2.5 | 10 |\n| 2 | 0.25 | 30 |\n```',
      psql: ' time | a | b\n------+---+---\n 0 | 1.5 | 20\n 1 | 2.5 | 10\n 2 | 0.25 | 30\n(3 rows)\n',
      'numpy.savetxt': '# t a b\n0.0e+00 1.5e+00 2.0e+01\n1.0e+00 2.5e+00 1.0e+01\n2.0e+00 2.5e-01 3.0e+01\n',
      pandas: ',a,b\n0,1.5,20\n1,2.5,10\n2,0.25,30',
      'pandas with dates': ',when,a,b\n0,2024-01-01,1.5,20\n1,2024-01-02,2.5,10\n2,2024-01-03,0.25,30',
      'pandas, printed': '      a   b\n0  1.50  20\n1  2.50  10\n2  0.25  30',
      titles: 'Cluster A, March\nExported,2024-03-01\nRows,3\n\n# note\ntime,a,b\n0,1.5,20\n1,2.5,10\n2,0.25,30',
      'padded titles': 'Cluster 7;;\n;;\ntime;a;b\n0;1.5;20\n1;2.5;10\n2;0.25;30',
      'groups and units': ',Rack 1,\ntime,a,b\ns,%,[MB]\n0,1.5,20\n1,2.5,10\n2,0.25,30',
      'dashes for units': 'time,a,b\n,-,-\n0,1.5,20\n1,2.5,10\n2,0.25,30',
      'units in cells': 'time,a,b\n0 s,1.5%,20 ms\n1 s,2.5 %,10ms\n2 s,0.25%,0.03 s',
      'units among blanks': 'time a b\n0 1.5 % 20 ms\n1 2.5 % 10 ms\n2 0.25 % 30 ms',
      'text columns': 'host,time,a,note,b\nweb 1,0,1.5,"x,\ny",20\nweb 2,1,2.5,max,10\nweb 3,2,0.25,,30',
      'empty rows, comments and totals': 'time,a,b,\n0,1.5,20,\n\n# hm\n1,2.5,10 # odd,\n2,0.25,30,\nTotal,4.25,60,',
      'a repeated header': 'time,a,b\n0,1.5,20\ntime,a,b\n1,2.5,10\n2,0.25,30\nSource: our own',
      'out of order, time last': 'a,b,Time (s)\n0.25,30,2\n1.5,20,0\n2.5,10,1',
      'date and clock apart':
        'Date,Time,a,b\n02.01.2024,00:00,0.25,30\n01.01.2024,23:00,2.5,10\n01.01.2024,22:00,1.5,20',
      'date and clock among blanks':
        'date time a b\n2024-01-01 10:00 1.5 20\n2024-01-01 11:00 2.5 10\n2024-01-01 12:00 .25 30',
      sar: [
        'Linux 6.1.0 (db1) \t01/02/2024 \t_x86_64_\t(2 CPU)\n',
        '11:40:01 PM  CPU  a  b',
        '11:50:01 PM  all  1.50  20.00',
        '12:00:01 AM  all  2.50  10.00\n',
        '12:00:01 AM  CPU  a  b',
        '12:10:01 AM  all  0.25  30.00',
        'Average:     all  1.42  20.00',
      ].join('\n'),
      vmstat: 'procs ---cpu--- -io-\n a b\n 1.5 20\n 2.5 10\nprocs ---cpu--- -io-\n a b\n 0.25 30',
    }),
  )('%s', (_, text) => {
    expect(Object.entries(read(text))).toEqual([
      ['a', [1.5, 2.5, 0.25]],
      ['b', [20, 10, 30]],
    ]);
  });
});

describe('headers and time columns', () => {
  test.each([
    ['0,5\n10,7\n25,6', [[5, 7, 6]]],
    ['My trace\n\n0 5\n10 7\n25 6', [[5, 7, 6]]],
    [
      'My trace,,\n,,\n0,5,1\n10,7,2',
      [
        [5, 7],
        [1, 2],
      ],
    ],
    ['1\n2\n3', [[1, 2, 3]]],
    [
      '1;5\n1;7\n3;6',
      [
        [1, 1, 3],
        [5, 7, 6],
      ],
    ],
    [
      '0.5,5\n1.5,7',
      [
        [0.5, 1.5],
        [5, 7],
      ],
    ],
    [
      'a,b\n1,5\n2,7',
      [
        [1, 2],
        [5, 7],
      ],
    ],
    [
      'response_time,b\n3,5\n2,7',
      [
        [3, 2],
        [5, 7],
      ],
    ],
    [
      'min,max\n3,5\n2,7',
      [
        [3, 2],
        [5, 7],
      ],
    ],
    [
      'response time,b\n2,5\n3,7',
      [
        [2, 3],
        [5, 7],
      ],
    ],
    ['start time,b\n2,5\n3,7', [[5, 7]]],
    ['step,b\n3,5\n2,7', [[7, 5]]],
    [
      'time,1,2\n0,5,6\n1,7,8',
      [
        [5, 7],
        [6, 8],
      ],
    ],
    [
      ',0,1\n0,5,6\n1,7,8',
      [
        [5, 7],
        [6, 8],
      ],
    ],
    [
      '1min,5min\n0.5,0.25\n0.4,0.3',
      [
        [0.5, 0.4],
        [0.25, 0.3],
      ],
    ],
    ['1700000120,3\n1700000060,2\n1700000000,1', [[1, 2, 3]]],
    [
      'min,max\n1,5\n2,7',
      [
        [1, 2],
        [5, 7],
      ],
    ],
    ['b,minute\n5,1\n3,2', [[5, 3]]],
    ['# cpu trace\n0 5\n1 7', [[5, 7]]],
    ['Trace\n0,5\n1,7\n2,6\n3,5\n4,7\n5,6\n6,5\n7,7', [[5, 7, 6, 5, 7, 6, 5, 7]]],
    ['host,a\n192.168.100.101,1\n10.0.0.1,2', [[1, 2]]],
    ['host,a\nweb,1\nmax-1,2', [[1, 2]]],
    ['web 1,35\nweb 2,40', [[35, 40]]],
    [
      'array([[3. , 2.5],\n       [1. , 4. ]])',
      [
        [3, 1],
        [2.5, 4],
      ],
    ],
    ['[3, 3.5, 2]', [[3, 3.5, 2]]],
    ['NaN\n3\n2', [[3, 3, 2]]],
    ['load\n-\n3\n2', [[3, 2]]],
    [
      '0,5,\n1,7,2\n2,6,3',
      [
        [5, 7, 6],
        [2, 2, 3],
      ],
    ],
    [
      '0,5\n1,7,2\n2,6,3',
      [
        [5, 7, 6],
        [2, 2, 3],
      ],
    ],
  ])('%j', (text, expected) => expect(values(text)).toEqual(expected));

  test('the user can overrule the time column', () => {
    expect(values('0,5\n1,4', { timeColumn: 'none' })).toEqual([
      [0, 1],
      [5, 4],
    ]);
    expect(values('0,5\n1,4', { timeColumn: 1 })).toEqual([[1, 0]]);
    expect(values('d,a\n2024-01-02,5\n2024-01-01,4', { timeColumn: 'none' })).toEqual([[5, 4]]);
  });

  test.each([
    ['time [ms],a\n500,1\n1500,2', [0.5, 1.5]],
    ['minute,a\n1,1\n2,2', [60, 120]],
    ['Timestamp [ms],a\n1700000000,1\n1700000300,2', [1700000000, 1700000300]],
    ['time,a\n1700000000000,1\n1700000000500,2', [1700000000, 1700000000.5]],
    ['date,a\n45292,1\n45292.25,2', [utc('2024-01-01T00:00'), utc('2024-01-01T06:00')]],
    ['date,a\n20240131,1\n20240201,2', [utc('2024-01-31T00:00'), utc('2024-02-01T00:00')]],
    ['t,a\n23:59,1\n00:01,2\n00:02,3', [86340, 86460, 86520]],
    ['t,a\n0,1\n,2\n10,3', [0, 5, 10]],
  ])('times of %j', (text, expected) => expect(times(text)).toEqual(expected));
});

describe('numbers', () => {
  test.each([
    ['load\n1,5\n2,25', [1.5, 2.25]],
    ['1,5\n2\n0,25', [1.5, 2, 0.25]],
    ['3,05\n2,50', [3.05, 2.5]],
    ['load\n1 234\n2 345,5', [1234, 2345.5]],
    ['t;a\n0;1.234\n1;2.345,5', [1234, 2345.5]],
    ['t;a\n0;1,234\n1;2,345', [1.234, 2.345]],
    ['t,a\n0,"1,234"\n1,987', [1234, 987]],
    ['t\ta\n0\t1,234\n1\t12,34,567.5', [1234, 1234567.5]],
    ['t,a\n0,1.234\n1,987', [1.234, 987]],
    ["t;a\n0;1'234.5\n1;−2\n2;(3)\n3;4-\n4;１２\n5;1.5K", [1234.5, -2, -3, -4, 12, 1500]],
    ['t,a\n0,$1.5\n1,-$2', [1.5, -2]],
    ['t,a\n0,512 MiB\n1,1.5 GiB', [512, 1536]],
    ['t,a\n0,\n1,2\n2,#DIV/0!\n3,n/a\n4,5', [2, 2, 2, 2, 5]],
  ])('%j', (text, expected) => expect(values(text)).toEqual([expected]));

  test('evidence far down the table still settles the first rows', () => {
    expect(values(`t;a\n${'0;1.234\n'.repeat(1000)}1;1.234.567`)[0].slice(-2)).toEqual([1234, 1234567]);
  });

  test('the decimal mark can be chosen', () => {
    expect(values('a\n1,234', { decimalMark: ',' })).toEqual([[1.234]]);
    expect(values('a\n1,234', { decimalMark: '.' })).toEqual([[1234]]);
    expect(values('3,5\n2,25', { decimalMark: ',' })).toEqual([[3.5, 2.25]]);
    expect(values('3,5\n2,25', { decimalMark: '.' })).toEqual([
      [3, 2],
      [5, 25],
    ]);
  });
});

describe('dates', () => {
  test.each([
    '2024-03-14T15:09:00Z',
    '2024-03-14 15:09',
    '2024/3/14 3:09 pm',
    '2024-03-14T20:39:00.000+05:30',
    '2024-03-14 11:09:00 -0400',
    '2024-03-14 16:09:00 CET',
    '20240314T150900Z',
    '14/03/2024 15:09',
    '3/14/24, 3:09:00 PM',
    '14.03.2024 15:09:00,0',
    '14-Mar-24 15:09',
    '14. März 2024 15:09',
    'March 14th, 2024 at 3:09 p.m.',
    'Mar 14, 2024 @ 15:09:00.000',
    'Thu, 14 Mar 2024 15:09:00 GMT',
    'Thu Mar 14 15:09:00 UTC 2024',
    'Thu Mar 14 15:09:00 2024',
    'Thu Mar 14 2024 16:09:00 GMT+0100 (Central European Time)',
    '[14/Mar/2024:15:09:00 +0000]',
    '2024年3月14日 15:09',
  ])('%s', (date) => expect(times(`when;a\n${date};1`)).toEqual([utc('2024-03-14T15:09')]));

  test('day and month are told apart by any row, or by the order of the rows', () => {
    expect(times('d,a\n01/02/2024,1\n01/13/2024,2')[0]).toBe(utc('2024-01-02T00:00'));
    expect(times('d,a\n01/02/2024,1\n01/03/2024,2')[0]).toBe(utc('2024-01-02T00:00'));
    expect(times('d,a\n01/02/2024,1\n02/02/2024,2\n01/03/2024,3')[0]).toBe(utc('2024-02-01T00:00'));
    expect(times('d,a\n01/02/2024,1\n01/03/2024,2', { dateOrder: 'day-first' })[0]).toBe(utc('2024-02-01T00:00'));
  });
});

test.each([
  ['', /empty/],
  ['time,a\n', /no rows of numbers/],
  ['time,a\n2024-01-01,\n2024-01-02,', /no column of numbers besides its time column/],
  ['PK\x03\x04\0\0', /CSV UTF-8/],
  ['t,a\n0,about 3\n1,2\n2,3', /Line 2, column "a": "about 3" is not a number/],
  ['a,b\nabout 3,1\n1,2\n2,3', /Line 2, column "a": "about 3" is not a number/],
  ['a\n1\n2\nmany', /Line 4, column "a": "many" is not a number/],
  ['a\n10\n1O\n12', /Line 3, column "a": "1O" is not a number/],
  ['a\n5m\n250m\n1', /Line 2, column "a": "5m" is not a number/],
  ['about 2\n7\n3', /Line 1.* is not a number/],
  ['inf,1\n7,2\n8,3', /Line 1.* is not a number/],
  ['a\n1\n0x10\n2', /Line 3/],
  ['a\n1\ninf\n2', /Line 3/],
  ['a\n1\n1e999\n2', /Line 3/],
  ['a\n1 ms\n2 ms\n3 MB', /Line 4.* is not in ms/],
  ['n,t,a\n"x\ny",0,1\nz,1,?!\nz,2,3', /Line 4/],
  ['t,a\n0,1,5\n1,2,5', /Line 2 has 3 cells, but the header has 2/],
  ['t a b\n0 1 2\n1 3\n2 4 5', /Line 3 has 2 cells/],
  ['t,a\n0,1\n1,"2\n2,3', /Line 3 has a quotation mark/],
  ['3,5\n2,25\n4,5', /Line 1: "3,5" could be one number or two columns/],
  ['1,5\n1,7\n3,6', /Line 1: "1,5" could be one number or two columns/],
  ['a\n1\n10³\n2', /Line 3.* is not a number/],
  ['a\n1,234\n2,345', /Line 2.* could mean 1.234 or 1234/],
  ['t;a\n0;987\n1;1.234', /Line 3.* could mean/],
  ['d,a\n2024-02-28,1\n2024-02-30,2\n2024-03-01,3', /Line 3.* is not a date/],
  ['d,a\n01/03/2024,1\n05/05/2024,2\n02/01/2024,3', /Line 2.* day or the month first/],
  [`a,b\n1,2\n${'"a"b'.repeat(500_000)}`, /Line 3 has a quotation mark/],
  [`a\n1\n2\n${'3'.repeat(2_000_000)}`, /Line 4 is too long/],
  ['[1. 2. ... 9.]', /savetxt/],
  [Array(5000).fill(1.5).join(), /4,096 columns/],
])('refusal %#', (text, message) => expect(() => readTraces(text)).toThrow(message));

test('refuses a table over 50 MB', () => {
  expect(() => readTraces('1'.repeat(MAX_TABLE_BYTES + 1))).toThrow(/50 MB/);
});

test('a wrong option or bytes in place of text are refused', () => {
  expect(() => readTraces('a\n1,234', { decimalMark: 'comma' })).toThrow('decimalMark: must be "." or ","');
  expect(() => readTraces('t,a\n1,2', { time: 0 })).toThrow('time: is not a known field');
  expect(() => readTraces(Buffer.from('a\n1'))).toThrow('as text');
});

test('bad cells can be treated as gaps', () => {
  expect(values('a\n1\nmany\n2', { badCells: 'fill' })).toEqual([[1, 1, 2]]);
  expect(values('a\n10\n1O\n12', { badCells: 'fill' })).toEqual([[10, 10, 12]]);
});

test('a unit that only some cells have is noted, and 0 needs none', () => {
  expect(readTable('a\n50%\n0.6').notes).toEqual(['Took 1 value of "a" without a unit to be in %.']);
  expect(values('a\n3 jobs\n0\n2 jobs')).toEqual([[3, 0, 2]]);
});

test('the notes say what was skipped, filled and moved', () => {
  const { notes } = readTable('Title\nt;host;a\n2;x;1,5\n\n0;x;2\n1;x;\n1;x;4\nSum;;7,5\n');
  expect(notes).toEqual([
    'Skipped 1 line above the table (line 1).',
    'Skipped 1 summary row (line 8).',
    'Skipped 1 empty row (line 4).',
    'Read the comma as the decimal mark.',
    'Left out 1 column without measurements: "host".',
    'Sorted the rows by time.',
    'Kept 1 row with the same time as the row before.',
    'Filled 1 gap in "a" with the nearest earlier value (line 6).',
  ]);
});

test('quoted rows that straddle the chunks of a long file keep their line numbers', () => {
  const rows = '"a\nb","1.5"\n'.repeat(60_000);
  expect(values(`note,a\n${rows}`)[0]).toHaveLength(60_000);
  expect(() => readTraces(`note,a\n${rows}c,oops`)).toThrow(/Line 120002,/);
});

test('a long table splits into a column for each label', () => {
  const text = 'time,host,cpu\n1,b,4\n0,a,1\n0,b,2\n1,a,\n2,a,5\n2,b,6\n3,a,7';
  expect(read(text, { splitBy: 1 })).toEqual({ b: [2, 4, 6, 6], a: [1, 1, 5, 7] });
  expect(times(text, { splitBy: 1 })).toEqual([0, 1, 2, 3]);
  expect(read('core,x,y\n7,1,2\n8,3,4\n7,5,6\n8,7,8', { splitBy: 0 })).toEqual({
    'x, 7': [1, 5],
    'x, 8': [3, 7],
    'y, 7': [2, 6],
    'y, 8': [4, 8],
  });
});
