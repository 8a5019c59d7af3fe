"""Prints the median milliseconds that python-control with Slycot takes to solve the paper's gain.

Usage: peer.py MACHINES scalar|full. Only the call to dlqr is timed, and the loads are new at each call.
"""

import statistics
import sys
import time

import control
import numpy as np
import slycot  # noqa: F401  (without it, python-control falls back on the slower SciPy)

machines = int(sys.argv[1])
n = machines - 1
random = np.random.default_rng(1)
zero, identity = np.zeros((n, n)), np.eye(n)

A = np.block([[zero, zero], [identity, identity]])
Q = np.eye(2 * n)
R = 10 * identity + (1 if sys.argv[2] == "full" else 0)


def time_one_solve():
    G = (identity - 1 / machines) * random.uniform(1, 5, n)
    B = np.vstack([G, zero])
    start = time.perf_counter()
    control.dlqr(A, B, Q, R, method="slycot")
    return 1000 * (time.perf_counter() - start)


time_one_solve()
times = []
while len(times) < 3 or sum(times) < 400:
    times.append(time_one_solve())
print(statistics.median(times))
