"""The registry names each platform's functions in strings, which the type checker cannot follow."""

import inspect
import sys

import pytest

from tests.harness import run
from threadcite_bots.config.setting_types import PLATFORM_IDS
from threadcite_bots.config.settings import Settings
from threadcite_bots.platforms import PLATFORMS


@pytest.mark.parametrize("platform", PLATFORMS, ids=lambda platform: platform.name)
def test_a_platform_has_its_functions_and_settings(platform):
    def parameters(function):
        return list(inspect.signature(platform.load(function)).parameters)

    assert parameters("inbound.server:serve") == ["assistant", "webhooks"]
    assert parameters("doctor:diagnose") == ["settings"]
    assert parameters("setup:connect") == ["form"]
    assert not platform.validator or parameters(platform.validator) == ["settings", "receiving"]
    assert platform.name in PLATFORM_IDS
    assert not platform.is_on(Settings())
    assert all(platform.is_on(Settings.from_env({token.upper(): "token"})) for token in platform.tokens)


async def test_the_commands_import_no_platform_before_it_is_used(tmp_path):
    modules = ", ".join(f"threadcite_bots.{name}" for name in ("serving", "cli.doctor", "cli.setup"))
    finished = await run(
        "-c", f"import sys, {modules}; print(*sys.modules)", env={}, cwd=tmp_path, command=sys.executable
    )
    assert finished.code == 0, finished.err
    assert not {f"threadcite_bots.{platform.name}" for platform in PLATFORMS} & set(finished.out.split())
