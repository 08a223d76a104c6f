"""Every setting, read from the environment and then from `.env`, or given in code."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import AliasChoices, AliasGenerator, BaseModel, ConfigDict, Field, ValidationError

from threadcite.models.options import ModelOptions
from threadcite.models.registry import PROVIDERS
from threadcite.research.job_budget import ResearchLimits
from threadcite_bots.config.env_file import read_dotenv
from threadcite_bots.config.errors import SetupError
from threadcite_bots.config.setting_types import (
    ANY_CASE,
    LISTED,
    OFF_IS_ZERO,
    PLATFORM_IDS,
    Admin,
    Allowed,
    Count,
    Database,
    Embeddings,
    Entries,
    File,
    ModelOrOff,
    ModelsOrOff,
    Price,
    Secret,
    SharedSecret,
    Url,
    unquoted,
)

PREFIX = "THREADCITE_"

_SERVICES = {"aws", "brave", "google", "searxng", "tavily", *PLATFORM_IDS, *PROVIDERS}
_OTHER_NAMES = {"gemini_api_key": ("GOOGLE_AI_API_KEY", "GOOGLE_API_KEY"), "aws_region": ("AWS_DEFAULT_REGION",)}


def _variables(field: str) -> tuple[str, ...]:
    """Return the environment variables that set a field. A service's own settings keep the names its libraries use."""
    prefix = "" if field.partition("_")[0] in _SERVICES else PREFIX
    return prefix + field.upper(), *_OTHER_NAMES.get(field, ())


def default_database() -> Path:
    return user_data_path("threadcite") / "threadcite.db"


def output_folder(database: object, kind: Literal["reports", "files"]) -> Path:
    """Return where the terminal saves what an answer brings: beside a SQLite store, or else in the data folder."""
    return (database.parent if isinstance(database, Path) else user_data_path("threadcite")).absolute() / kind


class Settings(BaseModel):
    """Every setting, validated.

    A field's name is its variable's, in lower case and without THREADCITE_: `Settings(max_steps=5)`.
    """

    model_config = ConfigDict(
        alias_generator=AliasGenerator(validation_alias=lambda field: AliasChoices(*_variables(field))),
        validate_by_name=True,
        frozen=True,
        extra="forbid",
        hide_input_in_errors=True,
        allow_inf_nan=False,
    )

    model: Entries = ()
    planner_model: Entries = ()
    judge: ModelsOrOff = ()
    scan_model: ModelsOrOff = ()
    gemini_api_key: Secret = None
    google_gemini_base_url: Url | None = None
    vertex_api_key: Secret = None
    google_cloud_project: str | None = None
    google_cloud_location: str | None = None
    openai_api_key: Secret = None
    openai_base_url: Url | None = None
    # Other programs set these too, so each is checked only when a model needs it.
    anthropic_api_key: SharedSecret = None
    anthropic_base_url: str | None = None
    ollama_host: str | None = None
    ollama_api_key: SharedSecret = None
    azure_openai_endpoint: str | None = None
    azure_openai_api_key: SharedSecret = None
    openai_api_version: str | None = None
    openrouter_api_key: SharedSecret = None
    openrouter_base_url: str | None = None
    groq_api_key: SharedSecret = None
    groq_base_url: str | None = None
    mistral_api_key: SharedSecret = None
    mistral_base_url: str | None = None
    deepseek_api_key: SharedSecret = None
    deepseek_base_url: str | None = None
    xai_api_key: SharedSecret = None
    xai_base_url: str | None = None
    aws_region: str | None = None
    aws_bearer_token_bedrock: SharedSecret = None
    aws_access_key_id: SharedSecret = None
    aws_secret_access_key: SharedSecret = None
    aws_session_token: SharedSecret = None
    aws_profile: str | None = None
    aws_endpoint_url_bedrock_runtime: str | None = None

    temperature: float | None = Field(default=None, ge=0, le=2)
    thinking_level: Annotated[Literal["minimal", "low", "medium", "high", "xhigh"] | None, ANY_CASE] = None
    context_tokens: Count | None = Field(default=None, ge=2048)
    model_timeout: float | None = Field(default=None, gt=0)

    max_steps: Count = Field(default=10, ge=1)
    timeout: float | None = Field(default=None, gt=0)
    instructions: str = ""
    tools: Entries | None = None
    checks: bool = True
    condense: bool = False
    tool_files: Annotated[tuple[File, ...], LISTED] = ()
    mcp_config: File | None = None

    research_calls: Count = Field(default=ResearchLimits.calls, ge=10)
    research_tokens: Count = Field(default=ResearchLimits.tokens, ge=1)
    research_timeout: float | None = Field(default=None, gt=0)
    research_tasks: Count = Field(default=ResearchLimits.tasks, ge=1, le=20)
    research_concurrency: Count = Field(default=ResearchLimits.concurrency, ge=1)

    search: Annotated[Literal["ddgs", "searxng", "brave", "tavily", "google", "off"], ANY_CASE] = "ddgs"
    search_url: Url | None = None
    searxng_url: Url | None = None
    brave_api_key: Secret = None
    tavily_api_key: Secret = None
    google_api_key: Secret = None
    google_cse_id: str | None = None
    grounding: ModelOrOff = None
    private_hosts: Entries = ()
    yahoo_url: Url | None = None
    wikipedia_url: Url = "https://{lang}.wikipedia.org/w/api.php"
    contact: str | None = None
    alert_minutes: float = Field(default=10, gt=0, le=1440)

    knowledge: Entries = ()
    knowledge_exclude: Entries = ()
    knowledge_readers: Annotated[tuple[Allowed, ...], LISTED] = ()
    embeddings: Embeddings = None

    slack_bot_token: Secret = None
    slack_app_token: Secret = None
    slack_signing_secret: Secret = None
    slack_api_url: Url = "https://slack.com/api/"
    telegram_bot_token: Secret = None
    telegram_api_url: Url = "https://api.telegram.org"
    telegram_webhook_url: Url | None = None
    telegram_webhook_secret: Secret = None
    webhook_host: str = "127.0.0.1"
    webhook_port: int = Field(default=3000, ge=1, le=65535)

    allow: Annotated[tuple[Allowed, ...], LISTED] = ()
    admins: Annotated[tuple[Admin, ...], LISTED] = ()
    prices: Annotated[tuple[Price, ...], LISTED] = ()
    daily_questions_per_person: Count | None = Field(default=None, ge=0)
    daily_tokens_per_person: Count | None = Field(default=None, ge=0)
    daily_questions: Count | None = Field(default=None, ge=0)
    daily_tokens: Count | None = Field(default=None, ge=0)

    database: Database = Field(default_factory=default_database, repr=False)
    concurrency: Count = Field(default=256, ge=1)
    retention_days: float | None = Field(default=None, gt=0)
    pacing: bool = True
    log_level: Annotated[Literal["debug", "info", "warning", "error"], ANY_CASE] = "info"
    log_format: Annotated[Literal["text", "json"], ANY_CASE] = "text"
    metrics_host: str = "127.0.0.1"
    metrics_port: Annotated[int, OFF_IS_ZERO] = Field(default=9464, ge=0, le=65535)

    @property
    def model_options(self) -> ModelOptions:
        same_name = {option.name for option in fields(ModelOptions)} & type(self).model_fields.keys()
        return ModelOptions(
            **{name: getattr(self, name) for name in same_name},
            gemini_base_url=self.google_gemini_base_url,
            cloud_project=self.google_cloud_project,
            cloud_location=self.google_cloud_location,
            silence_seconds=self.model_timeout,
        )

    @property
    def research_limits(self) -> ResearchLimits:
        return ResearchLimits(
            calls=self.research_calls,
            tokens=self.research_tokens,
            seconds=self.research_timeout,
            tasks=self.research_tasks,
            concurrency=self.research_concurrency,
        )

    def offers(self, tool: str) -> bool:
        """Return whether THREADCITE_TOOLS allows this tool."""
        return self.tools is None or tool in self.tools

    @classmethod
    def names(cls) -> list[str]:
        """Return the name of every environment variable that is read."""
        return _names(cls.model_fields)

    @classmethod
    def secret_names(cls) -> list[str]:
        return _names(name for name, field in cls.model_fields.items() if not field.repr)

    @classmethod
    def from_env(cls, env: Mapping[str, str] | None = None) -> Self:
        """Read the settings from `env`, or by default from the environment and `.env`.

        An empty value counts as unset.
        """
        values = configured() if env is None else given(env)
        try:
            return cls.model_validate(values, extra="ignore")  # Of one key's several names, the first is taken.
        except ValidationError as error:
            problems = (f"{e['loc'][0]} is wrong: {_reason(e['msg'])}." for e in error.errors())
            raise SetupError("\n".join(problems)) from None


def configured() -> dict[str, str]:
    """Return the settings that are set in `.env` or in the environment, which wins."""
    return given(read_dotenv()) | given(os.environ)


def given(env: Mapping[str, str]) -> dict[str, str]:
    """Return those of these variables that are settings and have a value."""
    return {name: value for name in Settings.names() if (value := unquoted(env.get(name, "")))}


def _names(settings: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(name for field in settings for name in _variables(field)))


def _reason(message: str) -> str:
    return message.removeprefix("Value error, ").replace("Input should", "it should").partition(", unable to")[0]
