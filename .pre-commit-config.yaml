# The checks of .ci/run that take seconds. They use the project's own environment, so their versions are CI's.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: uv run --all-extras ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: uv run --all-extras ruff format --force-exclude
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: uv run --all-extras mypy
        language: system
        files: ^(agent_core|tools|bots)/
        pass_filenames: false
      - id: import-linter
        name: import-linter
        entry: uv run --all-extras lint-imports
        language: system
        files: ^(agent_core|tools|bots)/
        pass_filenames: false
