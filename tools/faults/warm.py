"""Imported once by the fork server, so that no bot forked from it spends seconds on loading the parsers."""

import gc

import adapters.cli.app
import adapters.cli.run
import adapters.matrix.platform
import adapters.store.redis.store
import adapters.telegram.platform  # noqa: F401 - loaded for the forks
from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.table.commands import COMMANDS
from parser import prose

prose.warm_up()
COMMANDS.menus()
for language in LANGUAGES:
    for prefix in "/!":
        catalogue(language, prefix)
gc.freeze()
