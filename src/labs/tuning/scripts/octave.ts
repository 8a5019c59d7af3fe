import { isFullMatrix, type StateWeight } from '../../../core/weights.ts';
import { flatten, type Lines, type Recipe, symmetric } from './recipe.ts';

const indented = (...lines: Lines): string[] => flatten(lines, '  ');
const row = (values: number[]): string => `[${values.join(', ')}]`;
const when = (condition: string, ...lines: Lines): Lines => [`if ${condition}`, indented(lines), 'end'];

/** Written with a row for each step, and turned so that each step is a column vector. */
function table(name: string, rows: number[][] | null): Lines {
  return rows ? [`${name} = [`, indented(rows.map((values) => values.join(', '))), "]';"] : [];
}

function weight(name: string, value: StateWeight, size: string): Lines {
  if (typeof value === 'number') return [`${name} = ${value} * eye(${size});`];
  if (isFullMatrix(value)) return table(name, symmetric(value));
  if (Array.isArray(value)) return [`${name} = diag(${row(value)});`];
  return [`${name} = blkdiag(${value.error} * eye(N), ${value.integral} * eye(N));`];
}

function design({ controller, switches }: Recipe, seen: string): Lines {
  if (controller.kind === 'lqr')
    return [
      `G = (eye(N) - 1 / P) * diag(b(1:N, ${seen}));  % Eq. 12`,
      switches.exactModel && `G = G + b(P, ${seen}) / P;  % Eq. 14: the last machine counts too`,
      'K = dlqr(A, [G; 0 * G], Q, R);',
    ];
  if (controller.kind === 'lqr-normalized')
    return [`G = V' * diag(b(:, ${seen}));`, "K = dlqr(A, [G; 0 * G], symmetric(W' * Q * W), R) * W';"];
  return [
    `G = V' * diag(b(:, ${seen})) * V;`,
    "K = V * dlqr(eye(P - 1), G, symmetric(V' * Q * V), symmetric(V' * R * V)) * V';",
  ];
}

function decide({ controller, switches, holdsMoves, plant }: Recipe): Lines {
  if (controller.kind === 'lqr-incremental') return ['shares = project(shares - K * e);'];
  const request = ['v = -K * [e; eI];', 'eI = eI + e;'];
  if (controller.kind === 'lqr-normalized')
    return [request, 'v = max(v, 0);', when('sum(v) >= 1e-12', 'shares = v / sum(v);  % Eq. 7')];
  const next = holdsMoves ? 'proposal' : 'shares';
  return [
    switches.smoothStart && when(`k == ${plant.delay + 1}  % smooth start`, 'eI = -K(:, N+1:end) \\ shares(1:N);'),
    request,
    switches.projection
      ? `${next} = project([v; 1 - sum(v)]);`
      : ['first = min(max(v, 0), 1);', `${next} = [first; max(0, 1 - sum(first))];  % Eq. 8`],
    switches.antiWindup && when('min([v; 1 - sum(v)]) < -1e-12  % anti-windup', `eI = -K(:, N+1:end) \\ ${next}(1:N);`),
    holdsMoves &&
      when(
        `k > ${switches.settling} && max(abs(proposal - shares)) >= ${switches.deadBand}  % settling, dead band`,
        'shares = proposal;',
      ),
  ];
}

function step(recipe: Recipe): Lines {
  const { noise, disturbance, delay } = recipe.plant;
  const seen = delay > 0 ? `k - ${delay}` : 'k';
  const measured = noise > 0 || recipe.holdsMoves ? 'measured' : 'y';
  const redesign = recipe.switches.frozenGain
    ? '  % the gain is frozen'
    : ` || any(b(:, ${seen}) ~= b(:, k - ${delay + 1}))  % a new load needs a new gain`;
  return [
    'u(:, k) = shares;',
    disturbance > 0 && [
      `routed = max(0, shares + ${disturbance} / P * disturbance(:, k));`,
      when('any(routed)', 'u(:, k) = routed / sum(routed) * sum(shares);'),
    ],
    'y(:, k) = b(:, k) .* u(:, k);',
    measured !== 'y' && 'measured(:, k) = y(:, k);',
    recipe.holdsMoves &&
      'measured(:, k) = measured(:, k) + b(:, k) .* (proposal - shares);  % as if a held move had been made',
    noise > 0 && `measured(:, k) = measured(:, k) + ${noise} * mean(y(:, k)) * noise(:, k);`,
    delay > 0 && when(`k <= ${delay}  % nothing has arrived yet`, 'continue'),
    when(`k == ${delay + 1}${redesign}`, design(recipe, seen)),
    `e = ${measured}(1:N, ${seen}) - mean(${measured}(:, ${seen}));`,
    decide(recipe),
  ];
}

export function octave(recipe: Recipe): Lines {
  const { steps, P, loads, controller, plant } = recipe;
  const incremental = controller.kind === 'lqr-incremental';
  return [
    `% Redoes a Balance Lab run (${controller.kind}) with MATLAB's Control System Toolbox or Octave's control package.`,
    when("exist('OCTAVE_VERSION', 'builtin')", 'pkg load control'),
    '',
    `steps = ${steps};`,
    `P = ${P};`,
    `N = ${controller.kind === 'lqr' ? 'P - 1' : 'P'};  % the machines whose shares the controller sets`,
    weight('Q', controller.Q, incremental ? 'N' : '2 * N'),
    weight('R', controller.R, 'N'),
    '',
    '% b(i, k) is the load of machine i at step k.',
    loads.length < steps ? `b = repmat(${row(loads[0])}', 1, steps);` : table('b', loads),
    table('noise', recipe.noiseDraws),
    table('disturbance', recipe.disturbanceDraws),
    '',
    !incremental && 'A = kron([0 0; 1 1], eye(P - 1));  % the state is [e; eI]',
    controller.kind !== 'lqr' && [
      'V = null(ones(1, P));  % design on the vectors that sum to zero',
      !incremental && 'W = blkdiag(V, V);',
      "symmetric = @(M) (M + M') / 2;",
    ],
    recipe.projects && [
      '% The nearest shares that are not negative and sum to 1.',
      "project = @(v) max(v - max((cumsum(sort(v, 'descend')) - 1) ./ (1:P)'), 0);",
    ],
    '',
    'u = zeros(P, steps);  % allocation',
    'y = zeros(P, steps);  % completion time',
    (plant.noise > 0 || recipe.holdsMoves) && 'measured = zeros(P, steps);',
    plant.initialAllocation
      ? [`shares = ${row(plant.initialAllocation)}';`, 'shares = shares / sum(shares);']
      : 'shares = ones(P, 1) / P;',
    recipe.holdsMoves && 'proposal = shares;',
    !incremental && 'eI = zeros(N, 1);',
    'for k = 1:steps',
    indented(step(recipe)),
    'end',
    '',
    "disp('# A row for each step: every load, then every allocation, then every completion time.');",
    "fprintf([repmat('%.15g,', 1, 3 * P - 1), '%.15g\\n'], [b; u; y]);",
  ];
}
