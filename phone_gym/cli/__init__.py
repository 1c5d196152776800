"""The `phone-gym` command."""

import typer

from phone_gym.cli import catalog, play, run, serve
from phone_gym.cli.common import with_plain_errors

app = typer.Typer(
    help="Gymnasium environments for agents on an iPhone.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _name, _command in {
    "list": catalog.list_tasks,
    "run": run.run,
    "play": play.play,
    "serve": serve.serve,
    "schema": catalog.schema,
}.items():
    app.command(_name)(with_plain_errors(_command))
