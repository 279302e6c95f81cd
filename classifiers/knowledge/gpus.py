"""AMD and NVIDIA products, their compile targets, and the releases that support them."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from classifiers.environment.facts import holds
from classifiers.knowledge.rocm import THEROCK_FROM

_MAX_PRODUCT_CHARS = 200
_TRADEMARKS_AND_GAPS = re.compile(r"(?:\(r\)|\(tm\)|[®™\s_-])+")
# Each may carry features, as in gfx90a:xnack-, sm_90a and 8.6+PTX.
_GFX = re.compile(r"gfx[0-9a-f]{3,4}\b")
_CAPABILITY = re.compile(r"(?:sm_?|compute_)?(\d{1,2})\.?(\d)[af]?(?:\+ptx)?")


def gfx_of(product: str) -> str | None:
    """Return the target of the first AMD product that the text names.

    >>> gfx_of("AMD Radeon™ RX 6700 XT"), gfx_of("AMD Ryzen 9 7900X")
    ('gfx1031', None)
    """
    return _target_of("amd", product)


def capability_of(product: str) -> str | None:
    """Return the compute capability of the first NVIDIA product that the text names.

    >>> capability_of("NVIDIA GeForce RTX 5090")
    '12.0'
    """
    return _target_of("nvidia", product)


def look_up(table: str, key: str | None, facts: Mapping[str, str]) -> Mapping[str, str]:
    """Describe the target that the key names, or without a key the reporter's GPU."""
    product = facts.get("gpu", "")
    if table == "amd":
        found = _GFX.match((key or facts.get("gfx") or gfx_of(product) or "").lower())
        return _amd_fields(found[0], facts) if found else {}
    named = key or facts.get("compute_capability") or capability_of(product) or ""
    found = _CAPABILITY.fullmatch(named.lower())
    return _nvidia_fields(f"{found[1]}.{found[2]}") if found else {}


def _amd_fields(gfx: str, facts: Mapping[str, str]) -> dict[str, str]:
    target = _table("amd")["targets"].get(gfx)
    if target is None:
        return {}
    product = facts.get("gpu", "").lower()
    earlier = [since for name, since in target.get("earlier", {}).items() if name in product]
    since = earlier[0] if earlier else target.get("since")
    fields = {"gfx": gfx, "support": _amd_support(gfx, target, since)}
    therock = THEROCK_FROM if target.get("therock") is True else target.get("therock")
    is_dropped = "until" in target or "unlisted" in target
    if target.get("wheels", bool(therock) or not is_dropped):
        fields["extra"] = f"device-{gfx}"
    needless = "extra" in fields and holds("rocm", [f">={since or therock or THEROCK_FROM}"], facts)
    # Only the Linux kernel driver's user-space library reads the variable.
    ignored = facts.get("platform") == "windows" or facts.get("wsl") == "yes"
    if "override" in target and not needless and not ignored:
        fields["override"] = target["override"]
    return fields


def _amd_support(gfx: str, target: Mapping[str, Any], since: str | None) -> str:
    if since:
        return f"`{gfx}` is supported from ROCm {since}."
    therock = ""
    if start := target.get("therock"):
        covers = "builds cover it" if target.get("wheels", True) else "can be built for it"
        therock = f", but AMD's TheRock {covers}" + ("" if start is True else f" from {start}")
    if "until" in target:
        return f"Support for `{gfx}` ended after ROCm {target['until']}{therock}."
    if "unlisted" in target:
        return f"ROCm up to {_table('amd')['listed_up_to']} does not list `{gfx}`{therock}."
    return f"ROCm supports `{gfx}`."


def _nvidia_fields(capability: str) -> dict[str, str]:
    target = _table("nvidia")["targets"].get(capability)
    if target is None:
        return {}
    name = f"compute capability {capability} ({target['family']})"
    if "dropped" in target:
        support = f"CUDA {target['dropped']} dropped {name}."
    else:
        support = f"CUDA supports {name} from version {target['since']}."
    return {"capability": capability, "support": support}


def _target_of(vendor: str, product: str) -> str | None:
    name = _TRADEMARKS_AND_GAPS.sub(" ", product[:_MAX_PRODUCT_CHARS].lower())
    pattern, targets = _products(vendor)
    found = pattern.search(name)
    return targets[found.lastgroup] if found and found.lastgroup else None


@cache
def _products(vendor: str) -> tuple[re.Pattern[str], dict[str, str]]:
    """Return one pattern for all of a vendor's products, and the target of each of its groups."""
    sold = {name: each["products"] for name, each in _table(vendor)["targets"].items() if each["products"]}
    targets = {f"target{number}": name for number, name in enumerate(sold)}
    groups = "|".join(f"(?P<{group}>{'|'.join(sold[name])})" for group, name in targets.items())
    return re.compile(rf"\b(?:{groups})\b"), targets


@cache
def _table(vendor: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name(f"{vendor}_gpus.toml").read_text(encoding="utf-8"))
