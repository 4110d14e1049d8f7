"""Times one subject at one batch size in a process of its own, and prints one JSON line."""

import json
import resource
import statistics
import sys
import time
from collections.abc import Callable

RUNS = 5


def rate(advance: Callable[[], int], seconds: float) -> float:
    steps, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        steps += advance()
    return steps / elapsed


def main(subject: str, batch: str, seconds: str) -> None:
    start = time.perf_counter()
    from subjects import SUBJECTS  # NumPy's import counts towards the start

    stepper = SUBJECTS[subject].build(int(batch))
    stepper.advance()
    start_seconds = time.perf_counter() - start
    for _ in range(stepper.settling_calls):
        stepper.advance()
    rates = [rate(stepper.advance, float(seconds)) for _ in range(RUNS)]
    measures = {
        "steps_per_second": statistics.median(rates),
        "agents": stepper.agents,
        "observation_size": int(stepper.observation_size),
        "start_seconds": start_seconds,
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }
    print(f"\n{json.dumps(measures)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
