"""Installs programs from conda-forge with py-rattler, so that no conda has to be on the machine."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import rattler
from rattler.exceptions import GatewayError, InstallerError, SolverError

from web.errors import BuildError
from web.runtime.cache import cache_root
from web.runtime.waiting import run_to_end

CHANNEL = "conda-forge"


def create_environment(
    prefix: Path,
    specs: Sequence[str],
    hashes: Mapping[str, str] | None = None,
    *,
    platform: str | None = None,
) -> None:
    """Installs the packages and all that they need under `prefix`.

    `hashes` gives each package's sha256 by name=version=build. One that differs is never downloaded.
    `platform` is conda's name for another kind of machine, such as win-64.
    """
    try:
        run_to_end(_create(prefix, specs, hashes, platform))
    except (GatewayError, InstallerError, SolverError) as error:
        raise BuildError(f"Could not install from {CHANNEL}: {str(error).strip()}") from None


def licence_folder(prefix: Path, package: str) -> Path:
    """Returns the folder of a package's licence files, which stay with its download and are not installed."""
    records = map(rattler.PrefixRecord.from_path, prefix.glob(f"conda-meta/{package}-*.json"))
    [download] = (record.extracted_package_dir for record in records if record.name.normalized == package)
    assert download, "rattler records where it unpacked each package"
    return download / "info/licenses"


async def _create(
    prefix: Path, specs: Sequence[str], hashes: Mapping[str, str] | None, platform: str | None
) -> None:
    downloads = cache_root() / "conda"
    config = rattler.Config.load_from_default_locations("pocket-arcade")
    gateway = rattler.Gateway.from_config(config, downloads / "index")
    target = rattler.Subdir(platform) if platform else rattler.Subdir.current()
    machine = [] if platform else rattler.VirtualPackage.detect()
    wanted = [rattler.MatchSpec(spec, strict=False) for spec in specs]
    records = await rattler.solve([CHANNEL], wanted, gateway, [target, "noarch"], virtual_packages=machine)
    for record in records:
        package = f"{record.name.normalized}={record.version}={record.build}"
        offered_hash = record.sha256.hex() if record.sha256 else ""
        if hashes and offered_hash != hashes.get(package):
            raise BuildError(f"{package} from {CHANNEL} does not match its pinned hash.")
    await rattler.install(
        records, prefix, downloads / "packages", platform=target, show_progress=False, config=config
    )
