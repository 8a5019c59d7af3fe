import { isFullMatrix, type StateWeight } from '../../../core/weights.ts';
import { flatten, type Lines, type Recipe, symmetric } from './recipe.ts';

const indented = (...lines: Lines): string[] => flatten(lines, '    ');
const list = (values: number[]): string => `[${values.join(', ')}]`;

function table(name: string, rows: number[][] | null): Lines {
  return rows ? [`${name} = np.array([`, indented(rows.map((row) => `${list(row)},`)), '])'] : [];
}

function weight(name: string, value: StateWeight, size: string): Lines {
  if (typeof value === 'number') return [`${name} = ${value} * np.eye(${size})`];
  if (isFullMatrix(value)) return table(name, symmetric(value));
  return [
    `${name} = np.diag(${Array.isArray(value) ? list(value) : `[${value.error}] * N + [${value.integral}] * N`})`,
  ];
}

function design({ controller, switches }: Recipe): Lines {
  if (controller.kind === 'lqr')
    return [
      'G = (np.eye(N) - 1 / P) @ np.diag(load[:N])  # Eq. 12',
      switches.exactModel && 'G += load[N] / P  # Eq. 14: the last machine counts too',
      'A = np.kron([[0, 0], [1, 1]], np.eye(N))  # the state is [e; eI]',
      'return control.dlqr(A, np.vstack([G, 0 * G]), Q, R)[0]',
    ];
  const subspace = [
    'V = null_space(np.ones((1, P)))  # design on the vectors that sum to zero',
    'symmetric = lambda M: (M + M.T) / 2',
  ];
  if (controller.kind === 'lqr-incremental')
    return [
      subspace,
      'G = V.T @ np.diag(load) @ V',
      'K = control.dlqr(np.eye(P - 1), G, symmetric(V.T @ Q @ V), symmetric(V.T @ R @ V))[0]',
      'return V @ K @ V.T',
    ];
  return [
    subspace,
    'G = V.T @ np.diag(load)',
    'A = np.kron([[0, 0], [1, 1]], np.eye(P - 1))  # the state is [e; eI]',
    'W = np.kron(np.eye(2), V)',
    'return control.dlqr(A, np.vstack([G, 0 * G]), symmetric(W.T @ Q @ W), R)[0] @ W.T',
  ];
}

function decide({ controller, switches, holdsMoves, plant }: Recipe): Lines {
  if (controller.kind === 'lqr-incremental') return ['shares = project(shares - K @ e)'];
  const request = ['v = -K @ np.concatenate([e, eI])', 'eI = eI + e'];
  if (controller.kind === 'lqr-normalized')
    return [request, 'v = np.maximum(v, 0)', 'if v.sum() >= 1e-12:', indented('shares = v / v.sum()  # Eq. 7')];
  const next = holdsMoves ? 'proposal' : 'shares';
  return [
    switches.smoothStart && [
      `if k == ${plant.delay}:  # smooth start`,
      indented('eI = np.linalg.solve(K[:, N:], -shares[:N])'),
    ],
    request,
    switches.projection
      ? `${next} = project(np.append(v, 1 - v.sum()))`
      : ['first = np.clip(v, 0, 1)', `${next} = np.append(first, max(0, 1 - first.sum()))  # Eq. 8`],
    switches.antiWindup && [
      'if min(v.min(), 1 - v.sum()) < -1e-12:  # anti-windup',
      indented(`eI = np.linalg.solve(K[:, N:], -${next}[:N])`),
    ],
    holdsMoves && [
      `if k >= ${switches.settling} and np.abs(proposal - shares).max() >= ${switches.deadBand}:  # settling, dead band`,
      indented('shares = proposal'),
    ],
  ];
}

function step(recipe: Recipe): Lines {
  const { noise, disturbance, delay } = recipe.plant;
  const seen = delay > 0 ? `k - ${delay}` : 'k';
  const measured = noise > 0 || recipe.holdsMoves ? 'measured' : 'y';
  return [
    disturbance > 0
      ? [
          `routed = np.maximum(0, shares + ${disturbance} / P * disturbance[k])`,
          'u[k] = routed / routed.sum() * shares.sum() if routed.any() else shares',
        ]
      : 'u[k] = shares',
    'y[k] = b[k] * u[k]',
    measured !== 'y' && 'measured[k] = y[k]',
    recipe.holdsMoves && 'measured[k] += b[k] * (proposal - shares)  # as if a held move had been made',
    noise > 0 && `measured[k] += ${noise} * y[k].mean() * noise[k]`,
    delay > 0 && [`if k < ${delay}:  # nothing has arrived yet`, indented('continue')],
    recipe.switches.frozenGain
      ? `if k == ${delay}:  # the gain is frozen`
      : `if k == ${delay} or (b[${seen}] != b[k - ${delay + 1}]).any():  # a new load needs a new gain`,
    indented(`K = gain(b[${seen}])`),
    `e = (${measured}[${seen}] - ${measured}[${seen}].mean())[:N]`,
    decide(recipe),
  ];
}

export function python(recipe: Recipe): Lines {
  const { steps, P, loads, controller, plant } = recipe;
  const incremental = controller.kind === 'lqr-incremental';
  return [
    `"""Redoes a Balance Lab run (${controller.kind}) with python-control: pip install control"""`,
    '',
    'import sys',
    '',
    'import control',
    'import numpy as np',
    controller.kind !== 'lqr' && 'from scipy.linalg import null_space',
    '',
    `steps, P = ${steps}, ${P}`,
    `N = ${controller.kind === 'lqr' ? 'P - 1' : 'P'}  # the machines whose shares the controller sets`,
    weight('Q', controller.Q, incremental ? 'N' : '2 * N'),
    weight('R', controller.R, 'N'),
    '',
    '# Loads: a row for each step, a column for each machine.',
    loads.length < steps ? `b = np.tile(${list(loads[0])}, (steps, 1))` : table('b', loads),
    table('noise', recipe.noiseDraws),
    table('disturbance', recipe.disturbanceDraws),
    ['', '', 'def gain(load):', indented(design(recipe))],
    recipe.projects && [
      ['', '', 'def project(v):'],
      indented(
        '"""The nearest shares that are not negative and sum to 1."""',
        'return np.maximum(v - np.max((np.cumsum(np.sort(v)[::-1]) - 1) / np.arange(1, P + 1)), 0)',
      ),
    ],
    ['', ''],
    'u, y = np.zeros((steps, P)), np.zeros((steps, P))  # allocation, completion time',
    (plant.noise > 0 || recipe.holdsMoves) && 'measured = np.zeros((steps, P))',
    plant.initialAllocation
      ? [`shares = np.array(${list(plant.initialAllocation)}, float)`, 'shares /= shares.sum()']
      : 'shares = np.ones(P) / P',
    recipe.holdsMoves && 'proposal = shares',
    !incremental && 'eI = np.zeros(N)',
    'for k in range(steps):',
    indented(step(recipe)),
    '',
    'print("# A row for each step: every load, then every allocation, then every completion time.")',
    'np.savetxt(sys.stdout, np.hstack([b, u, y]), fmt="%.15g", delimiter=",")',
  ];
}
