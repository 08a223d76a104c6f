"""A thread's log, and the runs that can be read off it. Nothing else holds the agent's state."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from threadcite.log.events import (
    EARLIER,
    MAIN,
    Answer,
    Brief,
    Call,
    Draft,
    Event,
    File,
    Intent,
    ModelTurn,
    Observation,
    Paid,
    Person,
    Plan,
    Question,
    Reply,
    Reuse,
    Review,
    Source,
    Spoken,
    Stop,
    Summary,
    Usage,
    UserMessage,
)
from threadcite.log.files import Attachment
from threadcite.log.team_text import scopes_of

_RUNS_WITH_FINDINGS = 10  # How many later runs are given a report's findings, which take room in every prompt.


@dataclass
class Turn:
    """A model's turn with the results of its calls so far, by position."""

    said: ModelTurn
    results: dict[int, Observation | Reply] = field(default_factory=dict)
    approved: set[int] = field(default_factory=set)
    """The calls that the asker has approved, and that have not been made since."""
    attempted: set[int] = field(default_factory=set)
    """The calls with side effects that have been started."""
    unclear: set[int] = field(default_factory=set)
    """The calls whose request for approval got an unclear reply."""


class Run:
    """The state of the work on one message, built up from its events.

    Each member of a research team has a `Run` of its own in `team`, which begins with its assignment.
    """

    def __init__(self, first_message: UserMessage) -> None:
        self.id = first_message.run
        self.first_message = first_message
        self.agent = first_message.agent
        self.asker = first_message.author
        self.language = first_message.language
        self.events: list[Event] = []
        self.turns: list[Turn] = []
        self.review: Review | None = None
        self.brief: Brief | None = None
        self.plans: list[Plan] = []
        self.team: dict[str, Run] = {}
        self.reuse: Reuse | None = None
        self._question: Question | None = None
        self.ending: Answer | Stop | None = None

    def add(self, event: Event) -> None:
        """Update the state with the next event, or pass the event to the team member that it belongs to."""
        if self.ending:  # An answer and a stop can cross; the first one counts.
            return
        if event.agent != self.agent:
            if isinstance(event, UserMessage) and event.agent not in self.team:
                self.team[event.agent] = Run(event)
            self.team[event.agent].add(event)
            return
        self.events.append(event)
        match event:
            case ModelTurn():
                self.turns.append(Turn(event))
            case Observation():
                self.turns[-1].results[event.call] = event
            case Question():
                self._question = event
            case Reply(approved=True):
                self.turns[-1].approved.add(event.call)
                self.turns[-1].unclear.discard(event.call)
                self._question = None
            case Reply(unclear=True):
                self.turns[-1].unclear.add(event.call)
                self._question = None
            case Reply():
                self.turns[-1].results[event.call] = event
                self._question = None
            case Intent():
                self.turns[-1].approved.discard(event.call)
                self.turns[-1].attempted.add(event.call)
            case Review():
                self.review = event
            case Brief():
                self.brief = self.brief or event
            case Plan():
                self.plans.append(event)
            case Reuse():
                self.reuse = event
            case Answer() | Stop():
                self.ending = event

    @property
    def draft(self) -> Draft | None:
        """The answer that waits for the judge, if one does."""
        return last if isinstance(last := self.events[-1], Draft) else None

    @property
    def with_team(self) -> list["Run"]:
        return [self, *self.team.values()]

    @property
    def every_event(self) -> list[Event]:
        """The run's own events, then each team member's."""
        return [event for run in self.with_team for event in run.events]

    @property
    def question(self) -> Question | None:
        """The question that waits for the asker's reply, be it this agent's or a team member's."""
        asked = (run._question for run in self.with_team if not run.ending)
        return None if self.ending else next(filter(None, asked), None)

    @property
    def active(self) -> bool:
        """Whether this agent has work to do: it has not ended, and awaits no reply of its own."""
        return not self.ending and not self._question

    @property
    def elapsed(self) -> float:
        """The seconds that the run had worked at its latest event."""
        return max(event.elapsed for event in self.every_event)

    @property
    def open_calls(self) -> dict[int, Call]:
        """The calls of the latest turn that have no result yet, by position."""
        if not self.turns or not self.turns[-1].said.usable:
            return {}
        turn = self.turns[-1]
        return {position: call for position, call in enumerate(turn.said.calls) if position not in turn.results}

    @property
    def sources(self) -> list[Source]:
        """What the run read, in the order of the calls rather than of their finishing."""
        results = (result for turn in self.turns for _, result in sorted(turn.results.items()))
        read = [source for result in results if isinstance(result, Observation) for source in result.sources]
        borrowed = self.reuse.sources if self.reuse else ()
        return [*read, *borrowed, *(source for member in self.team.values() for source in member.sources)]

    @property
    def tools_worked(self) -> bool:
        """False if the run made calls and every one failed. Having found nothing then proves nothing."""
        errors = [event.error for event in self.events if isinstance(event, Observation)]
        return not (errors and all(errors))

    @property
    def usage(self) -> Usage:
        paid = (event for event in self.every_event if isinstance(event, Paid))
        return sum((event.usage for event in paid), Usage())

    @property
    def spoken(self) -> list[Spoken]:
        return [event for event in self.events if isinstance(event, Spoken)]

    @property
    def media(self) -> list[File]:
        return [file for said in self.spoken for file in said.files if file.kind == "media"]

    def times_made(self, call: Call) -> int:
        """Count the turns in which the model made this call with these arguments."""
        return sum(
            any((made.name, made.arguments) == (call.name, call.arguments) for made in turn.said.calls)
            for turn in self.turns
            if turn.said.usable
        )


class Thread:
    """A conversation: its log, and the hooks by which a run reaches whoever hosts it.

    The log is the attributes, and the properties and methods from `finished` to `questions_for`, which only read. It
    grows by `add` alone.

    The hooks are `load`, `tell_privately`, `send_privately`, `append`, `steer`, `take_reply` and `draft`. Here they
    keep everything in memory. The runtime overrides them to store the log and show progress in the chat.
    """

    shows_drafts = True
    """Whether `draft` is worth calling."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.events: list[Event] = []
        self.runs: dict[str, Run] = {}
        self.summary: Summary | None = None
        self.files: dict[str, File] = {}
        """The files that people have sent, by id."""
        self.scopes: set[str] = set()
        """Those of the team's text that it holds, as it was read or in a model's words."""
        self.told_privately: list[str] = []
        self.sent_privately: list[Attachment] = []
        self._contents: dict[str, bytes] = {}
        self._summarised: set[str] = set()
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        """Add an event to the log in memory. A run calls `append` instead, so that its host can store the event."""
        self.events.append(event)
        self.scopes.update(scopes_of(event))
        if isinstance(event, UserMessage) and event.agent == MAIN and event.run not in self.runs:
            self.runs[event.run] = Run(event)
        if isinstance(event, Spoken):
            self.files.update((file.id, file) for file in event.files)
        if isinstance(event, Summary):
            self.summary = event
            self._summarised.update(event.covers)
        self.runs[event.run].add(event)

    # Reading the log. Nothing here changes anything, or waits.

    @property
    def finished(self) -> list[Run]:
        """The ended runs that no summary covers."""
        return [run for run in self.runs.values() if run.ending and run.id not in self._summarised]

    @property
    def report(self) -> Run | None:
        """The latest job that made a report, unless a summary has taken its place."""
        return next(
            (job for job in reversed(self.finished) if isinstance(job.ending, Answer) and job.ending.files), None
        )

    @property
    def briefing(self) -> Sequence[Run]:
        """The runs whose findings the agent is given: the latest job that made a report, and its team."""
        if not (job := self.report) or job not in self.finished[-_RUNS_WITH_FINDINGS:]:
            return ()
        current = (run for run in job.with_team if run.agent != EARLIER)
        return [run for run in current if isinstance(run.ending, Answer) and run.ending.sources]

    def media(self, run: Run) -> list[File]:
        """Return the photos and recordings to show with a run's first message."""
        return run.media

    @property
    def language(self) -> str | None:
        """The language of the latest run, if there is one."""
        return next((run.language for run in reversed(self.runs.values())), None)

    @property
    def sources(self) -> list[Source]:
        summarised = self.summary.sources if self.summary else ()
        return [*summarised, *(source for run in self.runs.values() for source in run.sources)]

    def readings(self, source: Source, run: Run) -> list[Source]:
        """Return a source's texts as this run read them, or else as last read. A price or a file may have changed."""
        for candidate in (run, *reversed(self.runs.values())):
            if found := [reading for reading in candidate.sources if reading.id == source.id]:
                return found
        return [source]

    def questions_for(self, person: Person) -> list[Question]:
        """Return the questions that wait for this person, the latest last."""
        waiting = (
            run.question for run in self.runs.values() if run.question and run.asker and run.asker.id == person.id
        )
        return sorted(waiting, key=lambda question: question.at)

    # The hooks that a host overrides. As they are here, they keep everything in memory.

    async def load(self, file: File) -> bytes:
        """Return the bytes of one of the thread's files."""
        return self._contents[file.id]

    async def tell_privately(self, markdown: str) -> bool:
        """Tell the asker alone, leaving nothing in the log. False if they cannot be reached."""
        self.told_privately.append(markdown)
        return True

    async def send_privately(self, file: Attachment) -> bool:
        """Send a file to the asker alone, and store nothing of it. False if it cannot be sent."""
        self.sent_privately.append(file)
        return True

    async def append(self, *events: Event, contents: Mapping[str, bytes] | None = None) -> None:
        """Record events with the bytes of their files, all or none."""
        self._contents.update(contents or {})
        for event in events:
            self.add(event)

    async def steer(self, run: Run) -> None:
        """Append whatever the asker has said since the last step. It is called between steps."""

    async def take_reply(self, run: Run) -> None:
        """Append the reply to a specialist's question, if it has come. It is called while the team works."""

    def draft(self, text: str) -> None:
        """Show the finished paragraphs of an answer that is still being written."""
