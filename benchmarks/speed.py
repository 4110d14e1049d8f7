"""Measures Tabula Rasa and its peers in one run, each on the same single core. Linux only."""

import argparse
import json
import os
import subprocess
import sys
import venv
from functools import cache
from pathlib import Path

from report import Measure, plot, tables
from subjects import SUBJECTS

HERE = Path(__file__).parent
SETTINGS = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "JAX_PLATFORMS": "cpu",
    "XLA_FLAGS": "--xla_cpu_multi_thread_eigen=false",
    "SDL_VIDEODRIVER": "dummy",
    "PYTHONDONTWRITEBYTECODE": "",  # start-up is timed from compiled files, as after an install
    "WANDB_MODE": "disabled",
}


@cache
def interpreter(home: str, folder: Path) -> Path:
    """The Python of a group of peers, installed on first use."""
    if home == "ours":
        return Path(sys.executable)
    python = folder / home / "bin" / "python"
    if not python.exists():
        print(f"Installing the {home} peers in {folder / home}", file=sys.stderr)
        venv.create(folder / home, with_pip=True)
    requirements = HERE / "peers" / f"{home}.txt"
    subprocess.run([python, "-m", "pip", "install", "-qqr", requirements], check=True)
    return python


def measure(subject: str, batch: int, seconds: float, folder: Path) -> Measure:
    python = interpreter(SUBJECTS[subject].home, folder)
    command = [python, HERE / "probe.py", subject, str(batch), str(seconds)]
    done = subprocess.run(
        command, env=os.environ | SETTINGS, capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"{done.stderr}\n{subject} failed at a batch of {batch}")
    result = Measure(subject, batch, **json.loads(done.stdout.splitlines()[-1]))
    print(f"{SUBJECTS[subject].label} x {batch}: {result.steps_per_second:,.0f}", file=sys.stderr)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SUBJECTS, default=list(SUBJECTS))
    parser.add_argument("--seconds", type=float, default=2, help="of each of five timed runs")
    parser.add_argument(
        "--peers",
        type=Path,
        default=HERE.parent / "build" / "peers",
        help="where they are installed",
    )
    parser.add_argument("--plot", type=Path, help="a PNG of speed against batch size")
    options = parser.parse_args()

    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # inherited by every probe
    measures = []
    try:
        for subject in options.only:
            for batch in SUBJECTS[subject].batches:
                measures.append(measure(subject, batch, options.seconds, options.peers))
    except KeyboardInterrupt:
        print("Interrupted; these are the finished measures.", file=sys.stderr)
    print(tables(measures))
    if options.plot:
        plot(measures, options.plot)


if __name__ == "__main__":
    main()
