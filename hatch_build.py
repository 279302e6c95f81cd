"""Put the compiled catalogue and ranking rules in the wheel, so that a first run need not validate their YAML."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileFolders(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from classifiers.ranking import rulebook
        from classifiers.signatures import builtin

        self._scratch = TemporaryDirectory()
        for each in (builtin.COMPILED, rulebook.COMPILED):
            result = Path(self._scratch.name, each.folder.name)
            result.write_text(json.dumps(each.compile({})), encoding="utf-8")
            build_data["force_include"][str(result)] = each.shipped.relative_to(self.root).as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
