"""The command line, as a real process."""

import json
import subprocess
import sys


def ghostdice(*arguments, typed=b"", python=()):
    command = [sys.executable, *python, "-m", "adapters", *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def objects(printed):
    return [json.loads(line) for line in printed.split("\n") if line]
