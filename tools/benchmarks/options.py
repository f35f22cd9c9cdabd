"""The option that the benchmarks share."""

from typing import Annotated

import typer

Small = Annotated[bool, typer.Option("--small", help="Run at the smallest size, only to see that the benchmark works.")]
