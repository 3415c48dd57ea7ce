"""A short view of dbt's log: a progress bar, warnings, and what the project itself says."""

from typing import Any, Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

PROJECT_MESSAGES = {"AdapterEventInfo", "JinjaLogInfo", "Note"}


class BuildProgress:
    def __init__(self, *, shows_messages: bool = True) -> None:
        self.messages = PROJECT_MESSAGES if shows_messages else set()
        console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self.bar = Progress(
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        self.task = self.bar.add_task("reading the project", total=None)

    def __enter__(self) -> Self:
        self.bar.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.bar.stop()

    def show(self, event: Any) -> None:
        info, data = event.info, event.data
        if info.name == "LogStartLine":
            step = data.node_info.node_name
            self.bar.update(self.task, description=step, completed=data.index, total=data.total)
        elif info.name == "AdapterEventInfo" and self.bar.console.is_terminal:
            self.bar.update(self.task, description=data.base_msg)
        elif info.level == "warn" or (info.level == "info" and info.name in self.messages):
            # Adapter events are prefixed with their logger's name; base_msg is the bare text.
            self.bar.console.print(getattr(data, "base_msg", info.msg))
